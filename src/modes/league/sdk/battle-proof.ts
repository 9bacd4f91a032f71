import { z } from "zod";
import { openStream } from "../../../core/engine";
import { addressSchema, seedEvidenceSchema } from "../../../core/formats";
import {
  type Checker,
  checkExpiry,
  checkSeed,
  compareFields,
  type Difference,
  expirySchema,
  type Origin,
} from "../../../core/sdk";
import { houseMetIn } from "../../../earlier/league/rules";
import {
  type BattleTrace,
  type DeckDesigns,
  fighterOf,
  type Pair,
  playBattle,
  START_RATING,
} from "../../pepemon/engine";
import { designsSchema } from "../../pepemon/sdk";
import {
  bandOf,
  GHOST_PLACES,
  type LeagueFoe,
  leaguePoints,
  leaguePool,
  leagueRatingAfter,
  MAX_HOUSE,
  pickLeagueFoe,
  RECENT_WINS,
} from "../engine";
import { designsOfIds } from "./house";
import { battleSchema, count, deckRef, houseSchema, id } from "./schemas";

/** A house deck has a name, and a deck version an owner. `designIds` are the Pepemon, and then the pile. */
const deckSchema = z.strictObject({
  ref: deckRef,
  name: z.string().max(256).nullable(),
  owner: addressSchema.nullable(),
  designIds: z.array(id).min(1).max(256),
});

const facts = {
  league: addressSchema,
  record: battleSchema,
  /** The player's battle before this one. */
  previous: battleSchema.nullable(),
  house: houseSchema,
  /** The last wins of the entrant's band before the entry, oldest first. */
  recentWins: z.array(battleSchema).max(RECENT_WINS),
  /** As the league lists it. */
  pool: z.array(z.strictObject({ ghostOf: id.nullable(), deck: deckRef, rating: count })).max(MAX_HOUSE + GHOST_PLACES),
  deck: deckSchema,
  designs: designsSchema,
};

const leagueEvidenceSchema = z.discriminatedUnion("status", [
  z.strictObject({ status: z.literal("fought"), ...facts, foeDeck: deckSchema, seed: seedEvidenceSchema }),
  z.strictObject({ status: z.literal("expired"), ...facts, expiry: expirySchema }),
]);
/** All that is needed to replay one league battle, with the choice of its foe. */
export type LeagueEvidence = z.infer<typeof leagueEvidenceSchema>;
export type LeagueDeckEvidence = z.infer<typeof deckSchema>;
/** The inputs from which a league fight is replayed. */
export type LeagueFightFacts = Omit<Extract<LeagueEvidence, { status: "fought" }>, "status" | "seed">;

/** A league battle as the engine plays it. */
export interface LeagueReplay {
  pool: LeagueFoe[];
  ratingAfter: number;
  /** Left out on a league of release 0.3.0. */
  points?: number;
  /** Null for an entry that expired or was refunded. The entrant is player 0. */
  fight: {
    /** A ghost has the `player` whose win it was, and a house deck a `name`. A ghost on loan has both. */
    foe: LeagueFoe & { place: number; player: string | null; name: string | null };
    decks: Pair<DeckDesigns>;
    trace: BattleTrace;
  } | null;
}

function entryDifferences(subject: string, { record, previous, recentWins, deck }: LeagueEvidence): Difference[] {
  const { player, seasonId } = record;
  return [
    ...compareFields(subject, record, {
      rating: previous?.ratingAfter ?? START_RATING,
      previousId: previous?.id ?? null,
    }),
    ...(previous === null ? [] : compareFields(`league battle ${previous.id}`, previous, { player, seasonId })),
    ...compareFields(`${subject}: the entrant's deck`, deck, {
      ref: record.deck,
      owner: record.deck.isHouse ? null : player,
    }),
    ...compareFields(
      subject,
      { recentWins: recentWins.length },
      { recentWins: Math.min(record.winsBefore, RECENT_WINS) },
    ),
    ...recentWins.flatMap((win) =>
      compareFields(
        `the ghost of league battle ${win.id}`,
        { ...win, band: bandOf(win.rating), isEarlier: win.id < record.id },
        { result: "won", seasonId, band: bandOf(record.rating), isEarlier: true },
      ),
    ),
  ];
}

/** The place in the pool that a seed picks for a battle. */
export function placeOfFoe(
  { league, record, pool }: Pick<LeagueEvidence, "league" | "record" | "pool">,
  origin: Origin,
  seed: string,
): number {
  return pickLeagueFoe(pool, openStream("league-foe", { ...origin, contract: league, id: record.id, seed }));
}

/** Plays a battle from its seed. It does not use the recorded result. */
export function playLeagueFight(
  facts: LeagueFightFacts,
  origin: Origin,
  seed: string,
): LeagueReplay & { fight: NonNullable<LeagueReplay["fight"]> } {
  const { league, record, pool, recentWins, deck, foeDeck, designs } = facts;
  const game = { ...origin, contract: league, id: record.id, seed };
  const place = placeOfFoe(facts, origin, seed);
  const player = recentWins.find((win) => win.id === pool[place].ghostOf)?.player ?? null;
  const decks = [designsOfIds(deck.designIds, designs), designsOfIds(foeDeck.designIds, designs)] as const;
  const trace = playBattle([fighterOf(decks[0]), fighterOf(decks[1])], openStream("league-battle", game));
  const won = trace.winner === 0;
  return {
    pool,
    ratingAfter: leagueRatingAfter(record.rating, won ? "won" : "lost", pool[place].rating),
    ...(record.points !== undefined && { points: won ? leaguePoints(pool, place) : 0 }),
    fight: { foe: { ...pool[place], place, player, name: foeDeck.name }, decks, trace },
  };
}

/** Replays the proof of a league battle, for `checkProof`. */
export const leagueChecker: Checker<LeagueEvidence, LeagueReplay> = {
  kind: "league",
  schema: leagueEvidenceSchema,
  subject: ({ record }) => `League battle ${record.id}`,
  trusted: [
    "The ticket, the decks, that they were legal and held, and the list of earlier wins are taken from the contracts.",
    "The check of the season replays that list, and every rating before this one.",
  ],
  check(evidence, chainId, streamVersion) {
    const { record, house, recentWins } = evidence;
    const subject = `league battle ${record.id}`;
    const pool = leaguePool(record, houseMetIn(record, house), recentWins);
    const differences = [
      ...entryDifferences(subject, evidence),
      ...compareFields(subject, { pool: evidence.pool }, { pool }),
    ];
    if (evidence.status === "expired") {
      const points = record.points === undefined ? undefined : 0;
      // Release 0.3.0, which had no points, forfeited such an entry under drand too.
      const result = evidence.expiry.source === "drand" && points === 0 ? "refunded" : "expired";
      const ratingAfter = leagueRatingAfter(record.rating, result);
      differences.push(
        ...checkExpiry(subject, evidence.expiry).differences,
        ...compareFields(subject, record, { result, ratingAfter, points, ticket: evidence.expiry.ticket }),
      );
      return { replay: { pool, ratingAfter, points, fight: null }, differences };
    }

    const { seed, differences: seedDifferences } = checkSeed(subject, evidence.seed);
    const replay = playLeagueFight({ ...evidence, pool }, { chainId, streamVersion }, seed);
    const { fight, ratingAfter, points } = replay;
    const { foe, trace } = fight;
    const result = trace.winner === 0 ? "won" : "lost";
    const [turns, winnerHp] = [trace.turns.length, trace.hp[trace.winner]];
    differences.push(
      ...seedDifferences,
      ...compareFields(`${subject}: the foe's deck`, evidence.foeDeck, {
        ref: foe.deck,
        owner: foe.deck.isHouse ? null : foe.player,
      }),
      ...compareFields(subject, record, {
        ticket: evidence.seed.ticket,
        foePlace: foe.place,
        result,
        turns,
        winnerHp,
        ratingAfter,
        points,
      }),
    );
    return { replay, differences };
  },
};
