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
import { type BattleTrace, type DeckDesigns, fighterOf } from "../../pepemon/engine";
import { designsOfVersion, designsSchema, pileDifferences, versionSchema } from "../../pepemon/sdk";
import { playTournament, playTournamentGame, tournamentPayouts, type TournamentTrace } from "../engine";

const count = z.int().min(0);
const perEntry = <T extends z.ZodType>(item: T) => z.array(item).max(256);

const tournamentEvidenceSchema = z.strictObject({
  contract: addressSchema,
  tournamentId: z.int().min(1),
  games: z.literal([1, 3, 5]),
  stake: weiSchema,
  shares: z.array(count.max(10_000)).length(4),
  /** The most copies of each design, from design 1 on. Null for Open. */
  limits: z.array(count).max(16_383).nullable(),
  entries: perEntry(z.strictObject({ player: addressSchema, deck: versionSchema.nullable() })),
  designs: designsSchema,
  /** If games were played. */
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
  /** Null if it was called off. */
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

function entryDifferences({ entries, limits }: TournamentEvidence): Difference[] {
  return entries.flatMap(({ player, deck }, index) => {
    const recorded = { player, firstEntry: index, illegalDesigns: [] };
    const designIds = deck ? [deck.pepemon, ...deck.cards].map(({ designId }) => designId) : [];
    const isIllegal = (id: number) => limits && designIds.filter((held) => held === id).length > (limits[id - 1] ?? 0);
    const replayed = {
      player: deck?.owner ?? player,
      firstEntry: entries.findIndex((entry) => entry.player === player),
      illegalDesigns: [...new Set(designIds)].filter(isIllegal),
    };
    return [...compareFields<object>(`entry ${index}`, recorded, replayed), ...(deck ? pileDifferences(deck) : [])];
  });
}

/** The replay reads neither the champion's share nor an expiry beside a seed, so those could say anything. */
function termDifferences(subject: string, { shares, seed, expiry }: TournamentEvidence): Difference[] {
  const stated = { sumOfShares: shares.reduce((sum, share) => sum + share), hasSeedAndExpiry: Boolean(seed && expiry) };
  return compareFields(subject, stated, { sumOfShares: 10_000, hasSeedAndExpiry: false });
}

function originOf({ contract, tournamentId }: TournamentEvidence, seed: string, chainId: number, version?: number) {
  return { chainId, streamVersion: version, contract, id: tournamentId, seed } satisfies StreamOrigin;
}

/** The seed that decides it, or null if it is rightly called off. A lone opened entry wins on any seed. */
function decidingSeed(
  evidence: TournamentEvidence,
  subject: string,
): { seed: string | null; differences: Difference[] } {
  const { entries, seed, expiry } = evidence;
  const opened = entries.filter(({ deck }) => deck !== null).length;
  if (entries.length < 2 || opened === 0) return { seed: null, differences: [] };
  if (opened === 1) return { seed: ZeroHash, differences: [] };
  if (seed !== undefined) return checkSeed(subject, seed);
  if (expiry !== undefined) return checkExpiry(subject, expiry);
  return { seed: null, differences: compareFields(subject, { wasStarted: false }, { wasStarted: true }) };
}

/** Replays a tournament's proof, for `checkProof`. */
export const tournamentChecker: Checker<TournamentEvidence, TournamentReplay> = {
  kind: "tournament",
  schema: tournamentEvidenceSchema,
  subject: ({ tournamentId }) => `Tournament ${tournamentId}`,
  trusted: [
    "The ticket, the entries, and that each opened deck fitted its sealed hash and was held, are taken from the contracts.",
    "Payouts are compared with the contract's record of them, not with the token's transfers.",
  ],
  check(evidence, chainId, streamVersion) {
    const { entries, designs, games, shares, record } = evidence;
    const subject = `tournament ${evidence.tournamentId}`;
    const decks = entries.map(({ deck }) => deck && designsOfVersion(deck, designs));
    const { seed, differences } = decidingSeed(evidence, subject);
    const fighters = decks.map((deck) => deck && fighterOf(deck));
    const trace =
      seed === null ? null : playTournament(fighters, games, originOf(evidence, seed, chainId, streamVersion));

    const stake = BigInt(evidence.stake);
    const paid = trace
      ? tournamentPayouts({ stake, entered: entries.length, shares }, trace)
      : entries.map(() => stake);
    const replayed: TournamentEvidence["record"] = {
      phase: trace ? "finished" : "refunded",
      seating: trace?.matches.length ? trace.seating : [],
      winners: trace?.matches.map(({ winner }) => winner).reverse() ?? [],
      gamesHash: gamesHashOf(trace),
      payouts: paid.map(String),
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

/** One game of a checked tournament, turn by turn. Match 1 is the final, and games count from 0. */
export function replayTournamentGame(
  { proof, replay }: Verdict<TournamentEvidence, TournamentReplay>,
  matchId: number,
  game: number,
): BattleTrace {
  const { evidence, chainId, streamVersion } = proof;
  const match = replay.trace?.matches.find(({ id }) => id === matchId);
  if (match?.games[game] === undefined || evidence.seed === undefined) {
    throw new InputError(`tournament ${evidence.tournamentId} has no game ${game + 1} of a match ${matchId}`);
  }
  const [first, second] = match.entries.map((entry) => fighterOf(replay.decks[entry] as DeckDesigns));
  const origin = originOf(evidence, checkSeed("", evidence.seed).seed, chainId, streamVersion);
  return playTournamentGame([first, second], origin, matchId, game);
}
