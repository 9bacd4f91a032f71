import { type SeedEvidence, toJson } from "../../formats";
import { atLatestBlock } from "../blocks";
import { chanceOf } from "../chance";
import type { Connection } from "../connection";
import { CannotCheckError } from "../errors";
import { explainError } from "../explain";
import { requireChainId, requireSourceKind } from "./guards";
import { type Checker, checkProof, makeProof, type Verdict } from "./proof";
import { checkCode, type CodeCheck, codeCheckOf } from "./releases";
import { collectSeed, isTicketFinal } from "./seed";

/** How the evidence is read from a chain. */
export interface Collector<Evidence> {
  /** The game's contracts whose code decides the result, by name. The source of chance is added. */
  contracts: Record<string, string>;
  /** Contracts that decide the result too, and whose addresses are read from those above once they are checked. */
  called?(checked: CodeCheck["contracts"]): Promise<Record<string, string>>;
  /** `chain` is pinned to one recent block. Ask for seeds last, since a node soon prunes that block's state. */
  collect(chain: Connection, seedOf: (ticket: number, kept?: string) => Promise<SeedEvidence>): Promise<Evidence>;
}

/** A verdict on a game that was read from a chain. */
export interface Verification<Evidence = unknown, Replay = unknown> extends Verdict<Evidence, Replay> {
  /** False while a reorg could still change the result. */
  final: boolean;
  code: CodeCheck;
}

async function readAndCheck<Evidence, Replay>(
  connection: Connection,
  checker: Checker<Evidence, Replay>,
  collector: Collector<Evidence>,
): Promise<Verdict<Evidence, Replay> & { final: boolean }> {
  const chain = await atLatestBlock(connection);
  let lastTicket = 0;
  const evidence = await collector.collect(chain, (ticket, kept) => {
    lastTicket = Math.max(lastTicket, ticket);
    return collectSeed(connection, ticket, { chain, kept });
  });
  const final = await isTicketFinal(chain, lastTicket);
  connection.onProgress(`Replaying the ${checker.kind}`);
  return { ...checkProof(checker, makeProof(checker, connection.deployment, evidence)), final };
}

function shareADifference(first: Verdict, second: Verdict): boolean {
  const found = new Set(first.differences.map((difference) => toJson(difference, 0)));
  return second.differences.some((difference) => found.has(toJson(difference, 0)));
}

/** Throws whatever stopped a check as a `CannotCheckError`. */
export function cannotCheck(cause: unknown): never {
  throw cause instanceof CannotCheckError ? cause : new CannotCheckError(explainError(cause).message, { cause });
}

/** Reads a game from the chain and checks it. Whatever prevents that is thrown as a `CannotCheckError`. */
export async function verifyOnChain<Evidence, Replay>(
  connection: Connection,
  checker: Checker<Evidence, Replay>,
  collector: Collector<Evidence>,
): Promise<Verification<Evidence, Replay>> {
  const source = { [chanceOf(connection.deployment).contractName]: connection.deployment.entropy.address };
  try {
    connection.onProgress(`Reading the ${checker.kind.replace("-", " ")} from the chain`);
    const named = await checkCode(connection, { ...collector.contracts, ...source });
    const called = await checkCode(connection, (await collector.called?.(named.contracts)) ?? {});
    const code = codeCheckOf([...named.contracts, ...called.contracts]);
    if (!code.known) await requireSourceKind(connection);
    const first = await readAndCheck(connection, checker, collector);
    if (first.status === "match") return { ...first, code };

    // A reorg between two reads, or one bad answer, looks like cheating. Unlike cheating, it does not repeat.
    connection.onProgress(`Reading the ${checker.kind} again, to confirm a difference`);
    await requireChainId(connection);
    const second = await readAndCheck(connection, checker, collector);
    if (shareADifference(first, second)) return { ...second, code };
    throw new CannotCheckError(
      `two readings of the ${checker.kind} disagree: the chain reorganised, or the RPC is faulty`,
    );
  } catch (cause) {
    return cannotCheck(cause);
  }
}
