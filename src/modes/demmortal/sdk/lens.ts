import { bindLens, type Connection } from "../../../core/sdk";
import { DemmortalLens__factory } from "../../../core/sdk/generated";
import { DemmortalLens } from "../../../core/sdk/generated/lens-code";

/** The views of contracts/periphery/DemmortalLens.sol. They work on the deployments of every release. */
export function demmortalLens(connection: Connection) {
  return bindLens(DemmortalLens__factory, DemmortalLens, connection);
}

/** The lens answers with one bit for each of `count` cards from id `offset + 1`. This gives the ids whose bit is set. */
export function idsOfBits(words: bigint[], offset: number, count: number): number[] {
  const isSet = (n: number) => ((words[Math.floor(n / 256)] >> BigInt(n % 256)) & 1n) === 1n;
  return Array.from({ length: count }, (_, n) => offset + n + 1).filter((_, n) => isSet(n));
}
