import { z } from "zod";
import { ACTION_KINDS, CONDITIONS, type Design, EFFECTS, ELEMENTS, RARITIES } from "../engine";

// These schemas check shapes. The engine checks ranges, and which fields go together.
const type = z.enum(ELEMENTS);
const move = z.strictObject({ power: z.int(), type });

export const pepemonSchema = z.strictObject({
  hp: z.int(),
  type,
  intelligence: z.int(),
  speed: z.int(),
  defense: z.int(),
  normal: move,
  strong: move,
});

export const actionSchema = z.strictObject({
  kind: z.enum(ACTION_KINDS),
  effect: z.enum(EFFECTS).optional(),
  amount: z.int().optional(),
  when: z.enum(CONDITIONS).optional(),
  type: type.optional(),
});

export const designSchema = z
  .strictObject({
    name: z.string().max(256),
    rarity: z.enum(RARITIES),
    pepemon: pepemonSchema.optional(),
    action: actionSchema.optional(),
    maxCopies: z.int().optional(),
  })
  .refine((design) => !(design.pepemon && "maxCopies" in design), { error: "is a Pepemon, which has no maxCopies" })
  .refine((design): design is Design => "pepemon" in design !== "action" in design, {
    error: "must have either pepemon or action",
  });
