import { keccak256 } from "ethers";
import { z } from "zod";
import { InputError } from "../../engine";
import { type Proof, PROOF_VERSION, type ProofKind, validate } from "../../formats";
import { compareFields, type Difference, Findings } from "./differences";
import { seedNotes } from "./seed";

/** What binds a game's random streams, besides its contract, its id and its seed. A record and a proof both have it. */
export interface Origin {
  chainId: number;
  streamVersion?: number;
}

/** How one kind of proof is checked. It is the same with a chain and without. */
export interface Checker<Evidence, Replay> {
  kind: ProofKind;
  /** Strict, and plain JSON: no bigint. */
  schema: z.ZodType<Evidence>;
  /** Names the game, such as "Draw 3". */
  subject(evidence: Evidence): string;
  /**
   * Replays the game with the engine. It reads nothing but its arguments. `notes` add to `trusted`, and `omitted` counts
   * the differences that it found and did not keep.
   */
  check(
    evidence: Evidence,
    chainId: number,
    streamVersion?: number,
  ): { replay: Replay; differences: Difference[]; omitted?: number; notes?: string[] };
  /** Sentences on what even a matching verdict takes on trust from the contract. */
  trusted: readonly string[];
}

/** What a replay found, and what it had to take on trust. */
export interface Verdict<Evidence = unknown, Replay = unknown> {
  status: "match" | "mismatch";
  kind: ProofKind;
  subject: string;
  /** The first 1,000 differences, followed by a wrong digest if there is one. */
  differences: Difference[];
  /** How many there are in all. */
  differenceCount: number;
  /** What this check takes on trust. */
  trusted: string[];
  replay: Replay;
  proof: Proof<Evidence>;
}

function withSortedFields(_: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** A checksum that reveals any edit, even one that does not change the result. It is not a signature. */
export function proofDigest({
  format,
  version,
  kind,
  streamVersion,
  chainId,
  evidence,
}: Omit<Proof<unknown>, "digest">): string {
  const text = JSON.stringify({ format, version, kind, streamVersion, chainId, evidence }, withSortedFields);
  // The UTF-8 encoder of ethers needs many times the text's size in memory.
  return keccak256(new TextEncoder().encode(text));
}

function normalise<Evidence>(schema: z.ZodType<Evidence>, evidence: unknown): Evidence {
  return validate(z.object({ evidence: schema }), { evidence }, "the proof").evidence as Evidence;
}

export function makeProof<Evidence>(
  checker: Checker<Evidence, unknown>,
  { chainId, streamVersion }: Required<Origin>,
  evidence: Evidence,
): Proof<Evidence> {
  const content = {
    format: "fairdeck-proof",
    version: PROOF_VERSION,
    kind: checker.kind,
    streamVersion,
    chainId,
    evidence: normalise(checker.schema, evidence),
  } as const;
  return { ...content, digest: proofDigest(content) };
}

/** Checks a proof with no network. */
export function checkProof<Evidence, Replay>(
  checker: Checker<Evidence, Replay>,
  given: Proof<unknown>,
): Verdict<Evidence, Replay> {
  if (given.kind !== checker.kind) throw new InputError(`this is a proof of a ${given.kind}, not of a ${checker.kind}`);
  const proof = { ...given, evidence: normalise(checker.schema, given.evidence) };
  const checked = checker.check(proof.evidence, proof.chainId, proof.streamVersion);
  const { replay, omitted = 0, notes = [] } = checked;
  const found = new Findings().add(checked.differences);
  const ofDigest = compareFields("proof", { digest: proof.digest }, { digest: proofDigest(proof) });
  const differences = [...found.differences, ...ofDigest];
  return {
    status: differences.length === 0 ? "match" : "mismatch",
    kind: checker.kind,
    subject: checker.subject(proof.evidence),
    differences,
    differenceCount: differences.length + found.omitted + omitted,
    trusted: [...checker.trusted, ...notes, ...seedNotes(proof.evidence)],
    replay,
    proof,
  };
}
