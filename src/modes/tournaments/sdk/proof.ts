import { AbiCoder, keccak256, ZeroHash } from "ethers";
import { z } from "zod";
import { InputError, type StreamOrigin } from "../../../core/engine";
import { addressSchema, hashSchema, seedEvidenceSchema, weiSchema } from "../../../core/formats";
import {
  type Checker,
  checkExpiry,
  checkSeed,
  compareFields,
  type Difference,
  expirySchema,
  type Verdict,
} from "../../../core/sdk";
import { designIdsOfVersion, earlierRules, versionDifferences } from "../../../earlier/tournaments/proof";
import { type BattleTrace, type DeckDesigns, fighterOf, MAX_DECK_SIZE, MIN_DECK_SIZE } from "../../pepemon/engine";
import { designsSchema, versionSchema } from "../../pepemon/sdk";
import { playTournament, sharePot, type TournamentTrace } from "../engine";
import { deckOfDesignIds, type PlayedTournament, replayPlayedGame } from "./played";

const count = z.int().min(0);
const perEntry = <T extends z.ZodType>(item: T) => z.array(item).max(256);

/** The Pepemon, and then the pile in its order. */
const lentDeckSchema = z.strictObject({
  designIds: z
    .array(z.int().min(1))
    .min(1 + MIN_DECK_SIZE)
    .max(1 + MAX_DECK_SIZE),
});

const tournamentEvidenceSchema = z.strictObject({
  contract: addressSchema,
  tournamentId: z.int().min(1),
  games: z.literal([1, 3, 5]),
  stake: weiSchema,
  shares: z.array(count.max(10_000)).length(4),
  /** The most copies of each design, from design 1 on. Null for Open. */
  limits: z.array(count).max(16_383).nullable(),
  /** How many designs existed when it was created. A tournament of release 0.3.0 has none, and its decks are versions. */
  designCount: count.optional(),
  entries: perEntry(
    z.strictObject({ player: addressSchema, deck: z.union([lentDeckSchema, versionSchema]).nullable() }),
  ),
  designs: designsSchema,
  /** If it finished on a seed. */
  seed: seedEvidenceSchema.optional(),
  /** If it was called off after its seed was committed. */
  expiry: expirySchema.optional(),
  record: z.strictObject({
    phase: z.enum(["finished", "refunded"]),
    seating: perEntry(count),
    /** The seat that won each match, the final first. */
    winners: perEntry(z.literal([0, 1, null])),
    gamesHash: hashSchema,
    payouts: perEntry(weiSchema),
  }),
});
/** All that is needed to replay one tournament. */
export type TournamentEvidence = z.infer<typeof tournamentEvidenceSchema>;

/** A tournament as the engine plays it. */
export interface TournamentReplay {
  /** For each entry. Null for one that was not opened. */
  decks: (DeckDesigns | null)[];
  /** Null if it was called off, or if no entry was opened. */
  trace: TournamentTrace | null;
  /** For each entry, in PPDEX's smallest unit. */
  payouts: string[];
}

function gamesHashOf(trace: TournamentTrace | null): string {
  const types = ["bytes32", "uint256", "uint256", "uint256", "uint256"];
  return (trace?.matches ?? [])
    .flatMap(({ games }) => games)
    .reduce(
      (hash, { winner, turns, hp }) =>
        keccak256(AbiCoder.defaultAbiCoder().encode(types, [hash, winner, turns, ...hp])),
      ZeroHash,
    );
}

type Deck = NonNullable<TournamentEvidence["entries"][number]["deck"]>;
const designIdsOf = (deck: Deck) => ("designIds" in deck ? deck.designIds : designIdsOfVersion(deck));

function deckDifferences(subject: string, player: string, deck: Deck, { limits, designCount }: TournamentEvidence) {
  const designIds = designIdsOf(deck);
  const isIllegal = (id: number) =>
    id > (designCount ?? id) || (limits && designIds.filter((held) => held === id).length > (limits[id - 1] ?? 0));
  const found = { illegalDesigns: [...new Set(designIds)].filter(isIllegal), isLent: designCount !== undefined };
  const pile = designIds.slice(1);
  return [
    ...compareFields<object>(subject, { illegalDesigns: [], isLent: "designIds" in deck }, found),
    ...("designIds" in deck
      ? compareFields(subject, { pile }, { pile: pile.toSorted((a, b) => a - b) })
      : versionDifferences(subject, player, deck)),
  ];
}

function entryDifferences(evidence: TournamentEvidence): Difference[] {
  return evidence.entries.flatMap(({ player, deck }, index) => {
    const firstEntry = evidence.entries.findIndex((entry) => entry.player === player);
    return [
      ...compareFields(`entry ${index}`, { firstEntry: index }, { firstEntry }),
      ...(deck ? deckDifferences(`entry ${index}`, player, deck, evidence) : []),
    ];
  });
}

/**
 * Checks the fields that the replay ignores, and that could otherwise hold anything: the champion's share, and an
 * expiry beside a seed.
 */
function termDifferences(subject: string, { shares, seed, expiry }: TournamentEvidence): Difference[] {
  const stated = { sumOfShares: shares.reduce((sum, share) => sum + share), hasSeedAndExpiry: Boolean(seed && expiry) };
  return compareFields(subject, stated, { sumOfShares: 10_000, hasSeedAndExpiry: false });
}

function originOf({ contract, tournamentId }: TournamentEvidence, seed: string, chainId: number, version?: number) {
  return { chainId, streamVersion: version, contract, id: tournamentId, seed } satisfies StreamOrigin;
}

function rulesOf({ entries, designCount, expiry }: TournamentEvidence): ReturnType<typeof earlierRules> {
  const [entered, opened] = [entries.length, entries.filter(({ deck }) => deck !== null).length];
  if (designCount === undefined) return earlierRules(entered, opened);
  const refundsSealed = entered < 2 || expiry?.source === "drand";
  return { needsSeed: entered >= 2, isCalledOff: entered < 2, stakesInPot: opened, refundsSealed };
}

/** The seed that decides the tournament, or null if it was called off. */
function decidingSeed(
  evidence: TournamentEvidence,
  subject: string,
): { seed: string | null; differences: Difference[] } {
  const { seed, expiry, designCount } = evidence;
  const { needsSeed, isCalledOff } = rulesOf(evidence);
  if (!needsSeed) return { seed: isCalledOff ? null : ZeroHash, differences: [] };
  if (seed !== undefined) return checkSeed(subject, seed);
  if (expiry === undefined) {
    return { seed: null, differences: compareFields(subject, { wasStarted: false }, { wasStarted: true }) };
  }
  if (designCount === undefined) return checkExpiry(subject, expiry);
  const seedExpired = expiry.seedStatus === "expired";
  return { seed: null, differences: compareFields<object>(subject, { seedExpired: true }, { seedExpired }) };
}

function payoutsOf(evidence: TournamentEvidence, isCalledOff: boolean, trace: TournamentTrace | null): bigint[] {
  const { entries, shares } = evidence;
  const [stake, { stakesInPot, refundsSealed }] = [BigInt(evidence.stake), rulesOf(evidence)];
  if (trace) return sharePot(stake * BigInt(stakesInPot), { entered: entries.length, shares }, trace);
  return entries.map(({ deck }) => (isCalledOff && (deck !== null || refundsSealed) ? stake : 0n));
}

/** Replays a tournament's proof, for `checkProof`. */
export const tournamentChecker: Checker<TournamentEvidence, TournamentReplay> = {
  kind: "tournament",
  schema: tournamentEvidenceSchema,
  subject: ({ tournamentId }) => `Tournament ${tournamentId}`,
  trusted: [
    "The ticket, the entries, and that each opened deck fitted its sealed hash, are taken from the contracts.",
    "Payouts are compared with the contract's record of them, not with the token's transfers.",
  ],
  check(evidence, chainId, streamVersion) {
    const { entries, designs, games, record } = evidence;
    const subject = `tournament ${evidence.tournamentId}`;
    const decks = entries.map(({ deck }) => deck && deckOfDesignIds(designIdsOf(deck), designs));
    const { seed, differences } = decidingSeed(evidence, subject);
    const fighters = decks.map((deck) => deck && fighterOf(deck));
    const trace =
      seed !== null && decks.some(Boolean)
        ? playTournament(fighters, games, originOf(evidence, seed, chainId, streamVersion))
        : null;

    const replayed: TournamentEvidence["record"] = {
      phase: seed === null ? "refunded" : "finished",
      seating: trace?.matches.length ? trace.seating : [],
      winners: trace?.matches.map(({ winner }) => winner).reverse() ?? [],
      gamesHash: gamesHashOf(trace),
      payouts: payoutsOf(evidence, seed === null, trace).map(String),
    };
    return {
      replay: { decks, trace, payouts: replayed.payouts },
      differences: [
        ...differences,
        ...compareFields(subject, record, replayed),
        ...entryDifferences(evidence),
        ...termDifferences(subject, evidence),
      ],
    };
  },
};

type TournamentVerdict = Verdict<TournamentEvidence, TournamentReplay>;

/** A checked tournament's games. Undefined if it had none. */
export function playedIn({ proof, replay: { trace } }: TournamentVerdict): PlayedTournament | undefined {
  const { evidence, chainId, streamVersion } = proof;
  if (!trace?.matches.length || evidence.seed === undefined) return undefined;
  return {
    origin: originOf(evidence, checkSeed("", evidence.seed).seed, chainId, streamVersion),
    entries: evidence.entries.map(({ player, deck }) => ({ player, designIds: deck && designIdsOf(deck) })),
    designs: evidence.designs,
    trace,
  };
}

/** One game of a checked tournament, turn by turn. Match 1 is the final, and games count from 0. */
export function replayTournamentGame(
  verdict: Verdict<TournamentEvidence, TournamentReplay>,
  matchId: number,
  game: number,
): BattleTrace {
  const played = playedIn(verdict);
  const match = played?.trace.matches.find(({ id }) => id === matchId);
  if (played === undefined || match?.games[game] === undefined) {
    const { tournamentId } = verdict.proof.evidence;
    throw new InputError(`tournament ${tournamentId} has no game ${game + 1} of a match ${matchId}`);
  }
  return replayPlayedGame(played, match, game);
}
