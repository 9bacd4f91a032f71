import { z } from "zod";
import { STREAM_VERSION } from "../engine";
import { jsonFormat, versioned, versionUpTo } from "./json";
import { MIB } from "./text";
import { hashSchema, hexSchema } from "./values";

export const PROOF_VERSION = 1;

const seedFields = {
  ticket: z.int().min(0),
  /** The seed that the source's contract holds, and that the game was played with. */
  kept: hashSchema,
};

/** Where a seed came from, apart from any contract. */
export const seedEvidenceSchema = z.discriminatedUnion("source", [
  z.strictObject({ source: z.literal("blockHash"), ...seedFields, blockHash: hashSchema }),
  z.strictObject({
    source: z.literal("drand"),
    ...seedFields,
    signature: hexSchema(64),
    publicKey: hexSchema(128),
    genesisTime: z.int().min(0),
    periodSeconds: z.int().min(1),
  }),
]);
export type SeedEvidence = z.infer<typeof seedEvidenceSchema>;

const proofSchema = z.strictObject({
  format: z.literal("fairdeck-proof"),
  version: z.int(),
  kind: z.enum(["draw", "season", "battle", "pack"]),
  streamVersion: versionUpTo(STREAM_VERSION),
  chainId: z.int().min(1),
  /** All that a replay needs, and the contract's record. Each kind has its own schema. */
  evidence: z.looseObject({}),
  digest: hashSchema,
});

export type Proof<Evidence = Record<string, unknown>> = Omit<z.infer<typeof proofSchema>, "evidence"> & {
  evidence: Evidence;
};
export type ProofKind = Proof["kind"];

export const proofFormat = jsonFormat<Proof>(
  "proof",
  64 * MIB,
  versioned("fairdeck-proof", PROOF_VERSION, proofSchema),
);
