import { z } from "zod";
import { DAY, seconds } from "../terms";
import { hexSchema } from "../values";
import { seedFields } from "./seed";

export const drandFormats = {
  settings: z.strictObject({
    kind: z.literal("drand"),
    leadSeconds: seconds(3, DAY).describe("The least time from committing to a game until drand's round for it"),
    waitSeconds: seconds(DAY).describe("How long a notice that drand has stopped must stand before games are refunded"),
    /** Another network than evmnet, for tests. */
    network: z
      .strictObject({ publicKey: hexSchema(128), genesisTime: seconds(1, 2 ** 40), periodSeconds: seconds(1, 600) })
      .optional(),
  }),
  evidence: z.strictObject({
    source: z.literal("drand"),
    ...seedFields,
    signature: hexSchema(64),
    publicKey: hexSchema(128),
    genesisTime: z.int().min(0),
    periodSeconds: z.int().min(1),
  }),
};
