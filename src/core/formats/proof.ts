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

/** As many as a season of the league has when it fills the file. */
const MOST_VALUES = 4_500_000;

/** The format of a saved proof, for `readFormat`. */
export const proofFormat = jsonFormat<Proof>(
  "proof",
  64 * MIB,
  versioned("fairdeck-proof", PROOF_VERSION, proofSchema),
  MOST_VALUES,
);

/** A proof as it is saved. It is read back first, so one that is past a limit of `proofFormat` throws that limit. */
export function proofText(proof: Proof<unknown>): string {
  const compact = toJson(proof, 0);
  // Nobody reads a large one, and indenting would nearly double it.
  const text = `${compact.length > MIB ? compact : toJson(proof)}\n`;
  readFormat(proofFormat, new TextEncoder().encode(text));
  return text;
}
