// The parts that both of the league's proofs are made of.
import { z } from "zod";
import { addressSchema } from "../../../core/formats";
import { MAX_HOUSE } from "../engine";
import { RESULTS } from "./battles";

export const id = z.int().min(1);
export const count = z.int().min(0);
export const deckRef = z.strictObject({ isHouse: z.boolean(), id });
export const houseSchema = z
  .array(z.strictObject({ id, rating: count }))
  .min(1)
  .max(MAX_HOUSE);

export const battleSchema = z.strictObject({
  id,
  seasonId: id,
  player: addressSchema,
  deck: deckRef,
  ticket: count,
  rating: count,
  previousId: id.nullable(),
  winsBefore: count,
  result: z.enum(RESULTS),
  ratingAfter: count,
  foePlace: count,
  turns: count,
  winnerHp: count,
  /** Release 0.3.0 had none. */
  points: count.optional(),
});
