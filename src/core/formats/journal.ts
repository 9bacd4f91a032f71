import { z } from "zod";
import { jsonFormat, versioned } from "./json";
import { MIB } from "./text";
import { addressSchema, hashSchema } from "./values";

/** Version 2 adds `release`. */
export const JOURNAL_VERSION = 2;

/** Nodes accept transactions of up to 128 KiB. This limit on the hex leaves room for that to grow. */
const MAX_DIGITS = 2 * MIB;

const journalSchema = z.strictObject({
  format: z.literal("fairdeck-journal"),
  version: z.int(),
  /** The version of Fairdeck that began it. Only that one has the same steps, and can finish it. */
  release: z
    .string()
    .regex(/^\d+\.\d+\.\d+$/)
    .optional(),
  chainId: z.int().min(1),
  deployer: addressSchema,
  /** A hash of the settings that the deployment began with. */
  settings: hashSchema,
  /** The chain's time when it began, from which the sale's deadline counts. */
  startTime: z.int().min(0),
  steps: z.array(
    z.strictObject({
      id: z.string(),
      nonce: z.int().min(0),
      /** Every signed version of its transaction, oldest first. */
      signed: z
        .array(
          z
            .string()
            .max(MAX_DIGITS, { abort: true })
            .toLowerCase()
            .regex(/^0x[0-9a-f]+$/, { error: "must be a signed transaction" }),
        )
        .min(1),
      /** Set once it has been seen to succeed. */
      minedIn: z.int().min(0).optional(),
    }),
  ),
});

/** The transactions that a deployment has signed so far. It holds no secret. */
export type DeployJournal = z.infer<typeof journalSchema>;

export const journalFormat = jsonFormat(
  "journal",
  64 * MIB,
  versioned("fairdeck-journal", JOURNAL_VERSION, journalSchema),
);
