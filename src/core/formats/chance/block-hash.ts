import { z } from "zod";
import { hashSchema } from "../values";
import { seedFields } from "./seed";

export const blockHashFormats = {
  settings: z.strictObject({
    kind: z.literal("blockHash"),
    delayBlocks: z.int().min(1).max(100_000),
    blockSeconds: z.number().min(0.001).max(600).multipleOf(0.001, { error: "must be whole milliseconds" }),
  }),
  evidence: z.strictObject({ source: z.literal("blockHash"), ...seedFields, blockHash: hashSchema }),
};
