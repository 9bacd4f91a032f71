import { AbiCoder, concat, ErrorFragment } from "ethers";
import { accountOf, type Connection, runConstructor } from "../../sdk";
import { KeeperPoll } from "../../sdk/generated/lens-code";
import type { Head } from "./jobs";

/** A view that was called, and the hash of its answer. */
export interface Read {
  to: string;
  data: string;
  hash: string;
}

export interface Poll {
  head: Head;
  /** The keeper's balance, in wei. */
  balance: bigint;
  /** The reads that still give the same answer. */
  unchanged: ReadonlySet<Read>;
}

const POLLED = ErrorFragment.from("error Polled(uint256 number, uint256 timestamp, uint256 balance, bytes32[] hashes)");
/** What fits in EIP-3860's limit on creation code. Further reads count as changed. */
const MAX_READS = 160;
const POLL_GAS = 10_000_000n;

/** Repeats earlier reads on the latest block, in one request. */
export async function poll(connection: Connection, reads: Read[]): Promise<Poll> {
  const asked = reads.slice(0, MAX_READS);
  const args = [asked.map(({ to, data }) => [to, data]), await accountOf(connection)];
  const data = concat([KeeperPoll, AbiCoder.defaultAbiCoder().encode(["(address, bytes)[]", "address"], args)]);
  const answer = await runConstructor(connection.provider, { data, gasLimit: POLL_GAS }, POLLED);
  return {
    head: { number: Number(answer.number), timestamp: Number(answer.timestamp) },
    balance: answer.balance as bigint,
    unchanged: new Set(asked.filter(({ hash }, i) => hash === (answer.hashes as string[])[i])),
  };
}
