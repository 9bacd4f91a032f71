import { concat, dataSlice, getCreate2Address, keccak256, ZeroHash } from "ethers";

/** The CREATE2 factory of EIP-7997. Its calldata is a salt, followed by creation code. */
export const FACTORY = "0x4e59b44847b379578588920cA78FbF26c0B4956C";
export const FACTORY_CODE =
  "0x7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe03601600081602082378035828234f58015156039578182fd5b8082525050506014600cf3";

/** Where the factory puts the creation code that has this hash. No other creation code can ever get that address. */
export const sharedAddressOf = (creationHash: string) => getCreate2Address(FACTORY, ZeroHash, creationHash);

export const factoryCallOf = (creation: string) => ({ to: FACTORY, data: concat([ZeroHash, creation]) });

/** The creation code and the address of the contract that a transaction has the factory make, if it does. */
export function sharedBy({ to, data }: { to: string | null; data: string }) {
  if (to !== FACTORY) return undefined;
  const creation = dataSlice(data, 32);
  return { creation, address: sharedAddressOf(keccak256(creation)) };
}
