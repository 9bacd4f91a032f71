// Guards that stop a verification before it could blame an honest game, or approve another game than the one asked for.
import type { ChanceKind } from "../../formats";
import { CHANCE_KINDS, chanceSource } from "../chance";
import type { Connection } from "../connection";
import { CannotCheckError } from "../errors";

/** Creation code that returns what the CHAINID opcode gives. */
const RETURN_CHAIN_ID = "0x4660005260206000f3";

/** Stops a check whose record names other contracts than the game itself uses. */
export function requireWiring(what: string, onChain: string, inRecord: string): void {
  if (onChain.toLowerCase() === inRecord.toLowerCase()) return;
  throw new CannotCheckError(`${what} is ${onChain} on chain, but ${inRecord} in the deployment record`);
}

export function requireAskedFor(noun: string, asked: number, { id }: { id: number }): void {
  if (id !== asked) throw new CannotCheckError(`the answer for ${noun} ${asked} is ${noun} ${id}`);
}

export function requireAll<T>(what: string, count: number, list: T[]): T[] {
  if (list.length === count) return list;
  throw new CannotCheckError(`the RPC gave ${list.length} ${what}, where the chain has ${count}`);
}

/**
 * Checks the record's kind of source. A ticket could be a round or a block, so the wrong kind would give a wrong seed.
 */
export async function requireSourceKind(connection: Connection): Promise<void> {
  const { kind } = connection.deployment.entropy;
  const isOf = (other: ChanceKind) => chanceSource(other).isDeployed(connection);
  if (await isOf(kind).catch(() => true)) return;
  for (const other of CHANCE_KINDS) if (await isOf(other)) requireWiring("the kind of source of chance", other, kind);
}

/** The chain's id is part of every stream's key, and the contracts read it from the EVM, whatever the RPC says. */
export async function requireChainId({ provider, deployment }: Connection): Promise<void> {
  // Some nodes run no call that has no receiver.
  const answer = await provider.call({ data: RETURN_CHAIN_ID }).catch(() => "0x");
  if (answer === "0x" || Number(answer) === deployment.chainId) return;
  throw new CannotCheckError(`the RPC says it is on chain ${deployment.chainId}, but runs chain ${Number(answer)}`);
}
