import { id as hashText } from "ethers";
import { z } from "zod";
import { InputError, STREAM_VERSION } from "../../engine";
import { type Proof, PROOF_VERSION, type ProofKind, type SeedEvidence, validate } from "../../formats";
import { atLatestBlock } from "../blocks";
import type { Connection } from "../connection";
import { CannotCheckError } from "../errors";
import { explainError } from "../explain";
import { compareFields, type Difference } from "./differences";
import { checkCode, type CodeCheck } from "./releases";
import { collectSeed, isTicketFinal, seedNotes } from "./seed";

/** How one kind of proof is checked. It is the same with a chain and without. */
export interface Checker<Evidence, Replay> {
  kind: ProofKind;
  /** Strict, and plain JSON: no bigint. */
  schema: z.ZodType<Evidence>;
  /** Names the game, such as "Draw 3". */
  subject(evidence: Evidence): string;
  /** Replays the game with the engine. It reads nothing but its arguments. */
  check(evidence: Evidence, chainId: number): { replay: Replay; differences: Difference[] };
  /** Sentences on what even a match takes from the contract. */
  trusted: readonly string[];
}

/** How the evidence is read from a chain. */
export interface Collector<Evidence> {
  /** The game's contracts whose code decides the result, by name. The source of chance is added. */
  contracts: Record<string, string>;
  /** `chain` reads at one recent block. Ask for seeds last, as a node soon drops that block's state. */
  collect(chain: Connection, seedOf: (ticket: number, kept?: string) => Promise<SeedEvidence>): Promise<Evidence>;
}

export interface Verdict<Evidence = unknown, Replay = unknown> {
  status: "match" | "mismatch";
  kind: ProofKind;
  subject: string;
  differences: Difference[];
  /** What this check takes on trust. */
  trusted: string[];
  replay: Replay;
  proof: Proof<Evidence>;
}

export interface Verification<Evidence = unknown, Replay = unknown> extends Verdict<Evidence, Replay> {
  /** False while a reorg could still change the result. */
  final: boolean;
  code: CodeCheck;
}

function withSortedFields(_: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** Shows any edit, also one that happens to leave the result as it was. It is no signature. */
export function proofDigest({
  format,
  version,
  kind,
  streamVersion,
  chainId,
  evidence,
}: Omit<Proof<unknown>, "digest">): string {
  return hashText(JSON.stringify({ format, version, kind, streamVersion, chainId, evidence }, withSortedFields));
}

function normalise<Evidence>(schema: z.ZodType<Evidence>, evidence: unknown): Evidence {
  return validate(z.object({ evidence: schema }), { evidence }, "the proof").evidence as Evidence;
}

/** Checks a proof with no network. */
export function checkProof<Evidence, Replay>(
  checker: Checker<Evidence, Replay>,
  given: Proof<unknown>,
): Verdict<Evidence, Replay> {
  if (given.kind !== checker.kind) throw new InputError(`this is a proof of a ${given.kind}, not of a ${checker.kind}`);
  const proof = { ...given, evidence: normalise(checker.schema, given.evidence) };
  const { replay, differences: found } = checker.check(proof.evidence, proof.chainId);
  const differences = [...found, ...compareFields("proof", { digest: proof.digest }, { digest: proofDigest(proof) })];
  return {
    status: differences.length === 0 ? "match" : "mismatch",
    kind: checker.kind,
    subject: checker.subject(proof.evidence),
    differences,
    trusted: [...checker.trusted, ...seedNotes(proof.evidence)],
    replay,
    proof,
  };
}

/** Stops a check whose record names other contracts than the game itself uses. */
export function requireWiring(what: string, onChain: string, inRecord: string): void {
  if (onChain.toLowerCase() === inRecord.toLowerCase()) return;
  throw new CannotCheckError(`${what} is ${onChain} on chain, but ${inRecord} in the deployment record`);
}

const SOURCE_CONTRACTS = { blockHash: "BlockHashEntropy", drand: "DrandEntropy" };

/** Reads a game from the chain and checks it. Whatever prevents that is thrown as a `CannotCheckError`. */
export async function verifyOnChain<Evidence, Replay>(
  connection: Connection,
  checker: Checker<Evidence, Replay>,
  collector: Collector<Evidence>,
): Promise<Verification<Evidence, Replay>> {
  const { chainId, entropy } = connection.deployment;
  try {
    connection.onProgress(`Reading the ${checker.kind} from the chain`);
    const code = await checkCode(connection, {
      ...collector.contracts,
      [SOURCE_CONTRACTS[entropy.kind]]: entropy.address,
    });
    const chain = await atLatestBlock(connection);
    let lastTicket = 0;
    const collected = await collector.collect(chain, (ticket, kept) => {
      lastTicket = Math.max(lastTicket, ticket);
      return collectSeed(connection, ticket, kept);
    });
    const final = await isTicketFinal(connection, lastTicket);

    connection.onProgress(`Replaying the ${checker.kind}`);
    const content = {
      format: "fairdeck-proof",
      version: PROOF_VERSION,
      kind: checker.kind,
      streamVersion: STREAM_VERSION,
      chainId,
      evidence: normalise(checker.schema, collected),
    } as const;
    return { ...checkProof(checker, { ...content, digest: proofDigest(content) }), final, code };
  } catch (cause) {
    throw cause instanceof CannotCheckError ? cause : new CannotCheckError(explainError(cause).message, { cause });
  }
}
