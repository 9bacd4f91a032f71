import { z } from "zod";
import { addressSchema, weiSchema } from "../../../core/formats";
import { type Checker, compareFields, Findings } from "../../../core/sdk";
import { houseMetIn, rankForPrizes } from "../../../earlier/league/rules";
import { START_RATING } from "../../pepemon/engine";
import {
  bandOf,
  leaguePoints,
  leaguePool,
  leagueRatingAfter,
  leagueShare,
  type LeagueStanding,
  rankLeague,
  RECENT_WINS,
} from "../engine";
import type { LeagueBattle } from "./battles";
import { checkPayments, paymentsSchema } from "./payments-proof";
import { battleSchema, count, houseSchema, id } from "./schemas";

/** How many of the league's top standings are compared with the replayed ones. */
export const COMPARED_STANDINGS = 100;

const leagueSeasonEvidenceSchema = z
  .strictObject({
    league: addressSchema,
    seasonId: id,
    house: houseSchema,
    pot: weiSchema,
    /** How the pot was filled, and what it has paid. Release 0.3.0 has `minBattles`, `sharesBps` and `record.winners` instead. */
    payments: paymentsSchema.optional(),
    minBattles: count.optional(),
    sharesBps: z.array(count).max(10).optional(),
    /** By ascending id. */
    battles: z.array(battleSchema),
    /** For each band that has any, its won battles in the order of settling. */
    wins: z.array(z.strictObject({ band: count, battleIds: z.array(id) })),
    record: z.strictObject({
      battleCount: count,
      lastBattleId: count,
      playerCount: count,
      unsettled: count,
      closed: z.boolean(),
      standings: z
        .array(
          z.strictObject({
            player: addressSchema,
            rating: count,
            wins: count,
            losses: count,
            points: count.optional(),
          }),
        )
        .max(COMPARED_STANDINGS),
      winners: z
        .array(z.strictObject({ player: addressSchema, prize: weiSchema }))
        .max(10)
        .optional(),
    }),
  })
  .refine(
    ({ payments, minBattles, sharesBps, record }) =>
      [minBattles, sharesBps, record.winners].every((field) => (field === undefined) === (payments !== undefined)),
    { error: "must have either payments, or minBattles, sharesBps and record.winners" },
  );
/** All that is needed to replay a season's ratings, points and payments. */
export type LeagueSeasonEvidence = z.infer<typeof leagueSeasonEvidenceSchema>;

/** A season as the engine adds it up. */
export interface LeagueSeasonReplay {
  standings: LeagueStanding[];
  /** Who wins what of the pot, in wei and rounded down, the most first. Until the season is closed, as if it ended now. */
  winners: { player: string; prize: string }[];
}

/** Each band's list of wins, and the first difference between those lists and the battles that were really won. */
function listWins({ battles, wins }: LeagueSeasonEvidence) {
  const won = battles.filter(({ result }) => result === "won");
  const byId = new Map(won.map((battle) => [battle.id, battle]));
  const lists = new Map(wins.map(({ band, battleIds }) => [band, battleIds.flatMap((one) => byId.get(one) ?? [])]));
  const listed = wins.flatMap(({ band, battleIds }) => battleIds.map((one) => [one, band])).sort(([a], [b]) => a - b);
  const expected = won.map((battle) => [battle.id, bandOf(battle.rating)]);
  const first = (listed.length > expected.length ? listed : expected).findIndex(
    (_, i) => String(listed[i]) !== String(expected[i]),
  );
  const differences = compareFields(
    "the lists of wins",
    { "battle and band": listed[first] },
    { "battle and band": expected[first] },
  );
  return { lists, differences };
}

function replayRatings(evidence: LeagueSeasonEvidence): { players: LeagueStanding[]; findings: Findings } {
  const { seasonId, house, battles, record, payments } = evidence;
  const { lists, differences } = listWins(evidence);
  const findings = new Findings().add(differences);
  const players = new Map<string, LeagueStanding & { last?: LeagueBattle }>();
  const winsSeen = new Map<number, number>();
  for (const [index, battle] of battles.entries()) {
    const { player, result, winsBefore } = battle;
    const standing = players.get(player) ?? {
      player,
      rating: START_RATING,
      wins: 0,
      losses: 0,
      ...(payments && { points: 0 }),
    };
    const { rating, last } = standing;
    const band = bandOf(rating);
    const recent = (lists.get(band) ?? []).slice(Math.max(0, winsBefore - RECENT_WINS), winsBefore);
    const pool = leaguePool({ player, rating }, houseMetIn({ rating, points: standing.points }, house), recent);
    const foe = pool.at(battle.foePlace);
    const points = payments && (result === "won" ? leaguePoints(pool, battle.foePlace) : 0);
    const ratingAfter = result === "pending" ? 0 : leagueRatingAfter(rating, result, foe?.rating);
    // A list only grows, and at an entry it holds only earlier entries.
    const metItsPool =
      foe !== undefined &&
      winsBefore >= (winsSeen.get(band) ?? 0) &&
      recent.length === Math.min(winsBefore, RECENT_WINS) &&
      recent.every((win) => win.id < battle.id);
    const place = { id: record.lastBattleId - battles.length + 1 + index, seasonId, previousId: last?.id ?? null };
    const replayed = { ...place, rating, ratingAfter, points, metItsPool, wasOnlyEntry: last?.result !== "pending" };
    findings.add(
      compareFields(`league battle ${battle.id}`, { ...battle, metItsPool: true, wasOnlyEntry: true }, replayed),
    );

    winsSeen.set(band, winsBefore);
    if (result !== "pending" && result !== "refunded") standing[result === "won" ? "wins" : "losses"]++;
    if (points) standing.points = (standing.points ?? 0) + points;
    players.set(player, { ...standing, rating: ratingAfter || rating, last: battle });
  }
  return {
    players: [...players.values()].map(({ player, rating, wins, losses, points }) => ({
      player,
      rating,
      wins,
      losses,
      ...(payments && { points }),
    })),
    findings,
  };
}

function sharesOf(players: LeagueStanding[], pot: bigint): LeagueSeasonReplay["winners"] {
  const earners = players.flatMap(({ player, points }) => (points ? [{ player, points }] : []));
  const total = earners.reduce((sum, { points }) => sum + points, 0);
  return earners
    .sort((a, b) => b.points - a.points)
    .map(({ player, points }) => ({ player, prize: String(leagueShare(pot, points, total)) }));
}

/** Replays the proof of a season of the league, for `checkProof`. */
export const leagueSeasonChecker: Checker<LeagueSeasonEvidence, LeagueSeasonReplay> = {
  kind: "league-season",
  schema: leagueSeasonEvidenceSchema,
  subject: ({ seasonId }) => `Season ${seasonId} of the league`,
  trusted: [
    "Which foe each seed picked, and who won, are taken from the league: the check of one battle replays those.",
    "The order in which battles were settled, the gifts to the pot, and what each claim paid are taken from the league's records.",
  ],
  check(evidence) {
    const { seasonId, battles, record, payments, minBattles = 0, sharesBps = [] } = evidence;
    const [subject, pot] = [`season ${seasonId}`, BigInt(evidence.pot)];
    const { players, findings } = replayRatings(evidence);
    const { standings, winners } = payments
      ? { standings: rankLeague(players), winners: sharesOf(players, pot) }
      : rankForPrizes(players, pot, { minBattles, sharesBps });
    const unsettled = battles.filter(({ result }) => result === "pending").length;
    const replayed = {
      battleCount: battles.length,
      playerCount: players.length,
      unsettled,
      closed: record.closed && unsettled === 0,
      standings: standings.slice(0, COMPARED_STANDINGS),
      ...(!payments && { winners: record.closed ? winners : [] }),
    };
    findings.add(compareFields(subject, record, replayed));
    if (payments) findings.add(checkPayments(subject, { ...payments, pot, closed: record.closed }, players));
    return { replay: { standings, winners }, ...findings };
  },
};
