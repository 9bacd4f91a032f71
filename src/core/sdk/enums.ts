import { RpcError } from "./errors";

/** The name of a Solidity enum's value. `names` is in the enum's order. */
export function nameOf<Name>(names: readonly Name[], value: bigint | number): Name {
  if (Number(value) in names) return names[Number(value)];
  throw new RpcError(`the RPC's answer holds ${value} where ${names.filter(Boolean).join(" or ")} belongs`);
}
