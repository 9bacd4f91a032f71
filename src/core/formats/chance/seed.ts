import { z } from "zod";
import { hashSchema } from "../values";

/** What every source's evidence of a seed has. */
export const seedFields = {
  ticket: z.int().min(0),
  /** The seed that the source's contract holds, and that the game was played with. */
  kept: hashSchema,
};
