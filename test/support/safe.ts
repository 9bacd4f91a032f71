import multiSendArtifact from "@safe-global/safe-contracts/build/artifacts/contracts/libraries/MultiSendCallOnly.sol/MultiSendCallOnly.json";
import factoryArtifact from "@safe-global/safe-contracts/build/artifacts/contracts/proxies/SafeProxyFactory.sol/SafeProxyFactory.json";
import safeArtifact from "@safe-global/safe-contracts/build/artifacts/contracts/Safe.sol/Safe.json";
import { concat, Contract, dataLength, Interface, solidityPacked, type Wallet, ZeroAddress } from "ethers";
import type { SafeBatch } from "../../src/entries/ops";
import type { RpcProvider } from "../../src/entries/sdk";

const DELEGATE_CALL = 1;

/** Safe's own contracts, release 1.4.1, with a Safe that needs two of its owners. The chain mines at once. */
export async function deploySafe(node: RpcProvider, owners: Wallet[]) {
  const sender = owners[0].connect(node);
  async function transact(to: string | null, data: string) {
    const { hash } = await sender.sendTransaction({ to, data });
    for (let tries = 0; tries < 1000; tries++) {
      const receipt = await node.getTransactionReceipt(hash);
      if (receipt?.status === 1) return receipt;
    }
    throw new Error(`transaction ${hash} did not succeed`);
  }
  const create = async ({ bytecode }: { bytecode: string }) => String((await transact(null, bytecode)).contractAddress);
  const [singleton, factory, multiSend] = [
    await create(safeArtifact),
    await create(factoryArtifact),
    await create(multiSendArtifact),
  ];
  const addresses = owners.map(({ address }) => address);
  const setup = new Interface(safeArtifact.abi).encodeFunctionData("setup", [
    addresses,
    2,
    ZeroAddress,
    "0x",
    ZeroAddress,
    ZeroAddress,
    0,
    ZeroAddress,
  ]);
  const { createProxyWithNonce } = new Contract(factory, factoryArtifact.abi, node);
  const address: string = await createProxyWithNonce.staticCall(singleton, setup, 0);
  await transact(factory, (await createProxyWithNonce.populateTransaction(singleton, setup, 0)).data);
  const safe = new Contract(address, safeArtifact.abi, node);

  /** As the Transaction Builder sends a batch: one transaction of the Safe, through MultiSendCallOnly. */
  async function execute({ transactions }: SafeBatch): Promise<void> {
    const types = ["uint8", "address", "uint256", "uint256", "bytes"];
    const packed = concat(
      transactions.map(({ to, value, data }) => solidityPacked(types, [0, to, value, dataLength(data), data])),
    );
    const data = new Interface(multiSendArtifact.abi).encodeFunctionData("multiSend", [packed]);
    const fields = [multiSend, 0, data, DELEGATE_CALL, 0, 0, 0, ZeroAddress, ZeroAddress];
    const hash: string = await safe.getTransactionHash(...fields, await safe.nonce());
    const signers = owners.slice(-2).sort((a, b) => Number(BigInt(a.address) - BigInt(b.address)));
    const signatures = concat(signers.map(({ signingKey }) => signingKey.sign(hash).serialized));
    await transact(address, safe.interface.encodeFunctionData("execTransaction", [...fields, signatures]));
  }
  return { address, execute };
}
