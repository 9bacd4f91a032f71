import { openStream, picksFrom, type StreamOrigin } from "../../../core/engine";
import { type BattleTrace, type Fighter, otherSeat, type Pair, playBattle, type Seat } from "../../pepemon/engine";

const WHOLE_BPS = 10_000n;

/** One match of a bracket. Match 1 is the final, and match m seats the winners of nodes 2m and 2m + 1. */
export interface BracketMatch {
  id: number;
  /** How many rounds come after it: 0 for the final, 1 for a semi-final. */
  roundsLeft: number;
  /** Entries by their number from 0. Null while the match that fills the seat is not decided. */
  entries: Pair<number | null>;
  winner: Seat | null;
}

/** How one game of a match ended. */
export interface GameResult {
  winner: Seat;
  turns: number;
  hp: Pair<number>;
}

/** A decided match, with its games in order. */
export interface PlayedMatch extends BracketMatch {
  entries: Pair<number>;
  winner: Seat;
  games: GameResult[];
}

/** A whole tournament as the engine plays it. */
export interface TournamentTrace {
  /** The opened entries, in the order of the bracket's leaves. */
  seating: number[];
  /** In the order of play, so the final comes last. */
  matches: PlayedMatch[];
  champion: number;
}

/** What decides a tournament's payouts, besides who wins. */
export interface PrizeTerms {
  stake: bigint;
  /** How many entered, opened or not. Only the stakes of those that were opened are in the pot. */
  entered: number;
  /** In basis points: the champion's, the runner-up's, the losing semi-finalists' and the losing quarter-finalists'. */
  shares: readonly number[];
}

/** Shuffles the opened entries, given in ascending order, so that every placing and bye is equally likely. */
export function drawSeating(opened: readonly number[], origin: StreamOrigin): number[] {
  const words = openStream("bracket", origin);
  const seating = [...opened];
  for (let i = 0; i < seating.length - 1; i++) {
    const j = i + picksFrom(words(i))(seating.length - i);
    [seating[i], seating[j]] = [seating[j], seating[i]];
  }
  return seating;
}

/** The matches of a seating in the order of play. `decide` is asked for the winner of each whose seats are filled. */
export function bracketOf(
  seating: readonly number[],
  decide: (matchId: number, entries: Pair<number>) => Seat | null,
): BracketMatch[] {
  const nodes: (number | null)[] = [...seating.map(() => null), ...seating];
  const matches: BracketMatch[] = [];
  for (let id = seating.length - 1; id >= 1; id--) {
    const entries = [nodes[2 * id], nodes[2 * id + 1]] as const;
    const winner = entries[0] === null || entries[1] === null ? null : decide(id, [entries[0], entries[1]]);
    nodes[id] = winner === null ? null : entries[winner];
    matches.push({ id, roundsLeft: Math.floor(Math.log2(id)), entries, winner });
  }
  return matches;
}

/** Plays one game of a match. Games count from 0, and `origin` is the tournament's. */
export function playTournamentGame(
  fighters: Pair<Fighter>,
  origin: StreamOrigin,
  matchId: number,
  game: number,
): BattleTrace {
  const id = BigInt(origin.id) * 65_536n + BigInt(matchId * 256 + game);
  return playBattle(fighters, openStream("tournament", { ...origin, id }));
}

/**
 * Draws the bracket and plays every match, as docs/randomness.md specifies.
 * @param fighters One for each entry, and null for one that was not opened. At least one is not null.
 * @param games The most games in a match.
 */
export function playTournament(
  fighters: readonly (Fighter | null)[],
  games: number,
  origin: StreamOrigin,
): TournamentTrace {
  const opened = fighters.flatMap((fighter, entry) => (fighter === null ? [] : [entry]));
  const seating = drawSeating(opened, origin);
  const played = new Map<number, GameResult[]>();
  const bracket = bracketOf(seating, (matchId, [first, second]) => {
    const pair = [fighters[first], fighters[second]] as Pair<Fighter>;
    const results: GameResult[] = [];
    played.set(matchId, results);
    for (const wins = [0, 0]; ;) {
      const { winner, turns, hp } = playTournamentGame(pair, origin, matchId, results.length);
      results.push({ winner, turns: turns.length, hp });
      if (++wins[winner] > games / 2) return winner;
    }
  });
  const matches = bracket.map((match) => ({ ...match, games: played.get(match.id) }) as PlayedMatch);
  const final = matches.at(-1);
  return { seating, matches, champion: final ? final.entries[final.winner] : seating[0] };
}

type Outcome = Pick<TournamentTrace, "matches" | "champion">;

/** What each entry is paid. The pot is the stakes of the opened entries, and the champion gets all that the others do not. */
export function tournamentPayouts({ stake, ...terms }: PrizeTerms, outcome: Outcome): bigint[] {
  return sharePot(stake * BigInt(outcome.matches.length + 1), terms, outcome);
}

export function sharePot(
  pot: bigint,
  { entered, shares }: Omit<PrizeTerms, "stake">,
  { matches, champion }: Outcome,
): bigint[] {
  const payouts = Array.from({ length: entered }, () => 0n);
  for (const { entries, winner, roundsLeft } of matches) {
    const share = BigInt(shares[roundsLeft + 1] ?? 0);
    payouts[entries[otherSeat(winner)]] = (pot * share) / (WHOLE_BPS * 2n ** BigInt(roundsLeft));
  }
  payouts[champion] = payouts.reduce((left, paid) => left - paid, pot);
  return payouts;
}

/** "Final", "Semi-finals", "Quarter-finals", "Round of 16". */
export function roundName(roundsLeft: number): string {
  return ["Final", "Semi-finals", "Quarter-finals"][roundsLeft] ?? `Round of ${2 ** (roundsLeft + 1)}`;
}
