import { CHECKERS } from "../../registry/sdk";
import type { Proof, ProofKind } from "../formats";
import { type Checker, checkProof, type Verdict } from "./verify";

type VerdictOf<C> = C extends Checker<infer Evidence, infer Replay> ? Verdict<Evidence, Replay> : never;

/** A verdict on any kind of proof. `kind` tells them apart. */
export type FileVerdict = { [Kind in ProofKind]: VerdictOf<(typeof CHECKERS)[Kind]> & { kind: Kind } }[ProofKind];

const LIMITS_OF_A_FILE = [
  "A file alone cannot show that its seed, cards and record are those on the chain, nor that they are final, nor what code is deployed.",
  "Anyone can make up a file that agrees with itself. To rule that out, verify the same game through an RPC that you choose.",
];

/**
 * Checks a saved proof of any kind, with no network.
 * @example
 * const { status } = verifyFile(readFormat(proofFormat, await readFile("draw-12.json")));
 */
export function verifyFile(proof: Proof<unknown>): FileVerdict {
  const verdict = checkProof(CHECKERS[proof.kind] as Checker<unknown, unknown>, proof);
  return { ...verdict, trusted: [...verdict.trusted, ...LIMITS_OF_A_FILE] } as FileVerdict;
}
