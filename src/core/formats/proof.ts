import { z } from "zod";
import { STREAM_VERSION } from "../engine";
import { jsonFormat, toJson, versioned, versionUpTo } from "./json";
import { PROOF_KINDS } from "./modes";
import { MIB, readFormat } from "./text";
import { hashSchema } from "./values";

/** The newest version of a proof file. */
export const PROOF_VERSION = 3;

const proofSchema = z.strictObject({
  format: z.literal("fairdeck-proof"),
  version: z.int(),
  kind: z.enum(PROOF_KINDS),
  streamVersion: versionUpTo(STREAM_VERSION),
  chainId: z.int().min(1),
  /** All that a replay needs, and the contract's record. Each kind has its own schema. */
  evidence: z.looseObject({}),
  digest: hashSchema,
});

/** A game's evidence as it is saved, which can be checked with no network. */
export type Proof<Evidence = Record<string, unknown>> = Omit<z.infer<typeof proofSchema>, "evidence"> & {
  evidence: Evidence;
};
/** What a proof is of. */
export type ProofKind = Proof["kind"];

/** The number of JSON values in a league season's proof that reaches the size limit. */
const MAX_VALUES = 4_500_000;

/** The format of a saved proof, for `readFormat`. */
export const proofFormat = jsonFormat<Proof>(
  "proof",
  64 * MIB,
  versioned("fairdeck-proof", PROOF_VERSION, proofSchema),
  MAX_VALUES,
);

/**
 * The text of a proof file. It is parsed again first, so a proof past a limit of `proofFormat` throws and is not saved.
 */
export function proofText(proof: Proof<unknown>): string {
  const compact = toJson(proof, 0);
  // A large proof is left compact: indenting would nearly double its size.
  const text = `${compact.length > MIB ? compact : toJson(proof)}\n`;
  readFormat(proofFormat, new TextEncoder().encode(text));
  return text;
}
