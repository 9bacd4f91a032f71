// The part of a season's proof that follows its money.
import { z } from "zod";
import { addressSchema, weiSchema } from "../../../core/formats";
import { compareFields, type Difference } from "../../../core/sdk";
import { leagueShare, type LeagueStanding } from "../engine";
import { count } from "./schemas";

export const paymentsSchema = z.strictObject({
  /** The part of each entry's fee that goes into the pot. */
  potFee: weiSchema,
  gifts: weiSchema,
  points: count,
  /** By first entry. `paid` is null until the player has claimed. */
  players: z.array(
    z.strictObject({ player: addressSchema, points: count, gift: weiSchema, paid: weiSchema.nullable() }),
  ),
});
export type LeaguePayments = z.infer<typeof paymentsSchema>;

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** Compares the pot, the points and every claim with what the replayed `standings` give. Those are by first entry. */
export function* checkPayments(
  subject: string,
  recorded: LeaguePayments & { pot: bigint; closed: boolean },
  standings: LeagueStanding[],
): Generator<Difference> {
  const { pot, closed, players } = recorded;
  const potFee = BigInt(recorded.potFee);
  const total = sum(standings.map(({ points = 0 }) => points));
  const battles = sum(standings.map(({ wins, losses }) => wins + losses));

  const claims = total === 0 ? [] : players.flatMap(({ points, paid }) => (paid === null ? [] : [{ points, paid }]));
  const paidInAll = claims.reduce((wei, { paid }) => wei + BigInt(paid), 0n);
  yield* compareFields(
    subject,
    { pot: String(pot), points: recorded.points, payments: players.length, paidInAll: String(paidInAll) },
    {
      pot: String(BigInt(recorded.gifts) + potFee * BigInt(battles)),
      points: total,
      payments: standings.length,
      paidInAll: String(leagueShare(pot, sum(claims.map(({ points }) => points)), total)),
    },
  );

  for (const [i, { player, points = 0, losses }] of standings.slice(0, players.length).entries()) {
    const { gift, paid } = players[i];
    const least = total === 0 ? BigInt(gift) + potFee * BigInt(losses) : leagueShare(pot, points, total);
    // Which claims get the wei that rounding leaves over depends on their order.
    const mayRoundUp = total > 0 && least * BigInt(total) < pot * BigInt(points);
    const due = mayRoundUp && paid === String(least + 1n) ? paid : String(least);
    yield* compareFields(`${subject}: player ${i + 1}`, players[i], {
      player,
      points,
      paid: closed && paid !== null ? due : null,
    });
  }
}
