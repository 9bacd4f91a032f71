// What one player with many accounts can expect from a tournament, exactly, over every seating and every result.
import { bracketOf, drawSeating, tournamentPayouts } from "../../src/entries/engine";
import { seeded } from "../../test/support/seeded";

/** A field of entries. Entries of one kind have the same deck and the same owner. */
export interface Field {
  /** How many entries there are of each kind. */
  counts: number[];
  /** This many kinds, from the first, belong to honest players, and the rest to the player with many accounts. */
  honestKinds: number;
  /** `wins[a][b]` is the chance that kind a wins a match against kind b. */
  wins: number[][];
}

/** Each kind's chance to win a bracket, and how many of the player's entries lose in each of its last rounds. */
interface Outlook {
  winner: number[];
  ownLosers: number[];
}

const STAKE = 10n ** 12n;
const PAYING_ROUNDS = 3;

export const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);
const upTo = (count: number) => [...Array(count).keys()];
const FACTORIALS = upTo(33).map((n) => upTo(n).reduce((product, i) => product * (i + 1), 1));
const choose = (n: number, k: number) => FACTORIALS[n] / FACTORIALS[k] / FACTORIALS[n - k];
const leavesUnder = (node: number, size: number): number =>
  node >= size ? 1 : leavesUnder(2 * node, size) + leavesUnder(2 * node + 1, size);

/** Every way to take from each count none, some or all. With `size`, only those that take `size` in all. */
export function partsOf(counts: readonly number[], size?: number): number[][] {
  if (counts.length === 0) return [[]];
  const [first, ...rest] = counts;
  const [least, most] = size === undefined ? [0, first] : [Math.max(0, size - sum(rest)), Math.min(first, size)];
  const parts: number[][] = [];
  for (let taken = least; taken <= most; taken++) {
    for (const part of partsOf(rest, size === undefined ? size : size - taken)) parts.push([taken, ...part]);
  }
  return parts;
}

/** In stakes, as the engine pays them: the champion's prize, and a loser's in each of the last rounds. */
function prizesOf(size: number, shares: readonly number[]) {
  const matches = bracketOf(upTo(size), () => 0).map((match) => ({ ...match, games: [] }));
  const champion = matches.at(-1)?.entries[0] ?? 0;
  const paid = tournamentPayouts({ stake: STAKE, entered: size, shares }, { matches: matches as never, champion });
  const inStakes = (entry?: number | null) => Number(paid[entry ?? -1] ?? 0n) / Number(STAKE);
  const loserIn = (round: number) => matches.find(({ roundsLeft }) => roundsLeft === round)?.entries[1];
  return { champion: inStakes(champion), losers: upTo(PAYING_ROUNDS).map((round) => inStakes(loserIn(round))) };
}

/** Works out brackets of one field's kinds, and remembers each part of them. */
export class Forecast {
  /** How many divisions of a bracket into halves it has looked at. A search is bounded by it. */
  work = 0;
  private readonly known = new Map<number, Outlook>();
  private static readonly prizes = new Map<string, ReturnType<typeof prizesOf>>();

  constructor(private readonly field: Field) {}

  /** The player's expected payout in stakes, if `opened` entries of each kind are opened. */
  payout(opened: readonly number[], shares: readonly number[]): number {
    const key = `${sum(opened)} ${shares.join()}`;
    const prizes = Forecast.prizes.get(key) ?? prizesOf(sum(opened), shares);
    Forecast.prizes.set(key, prizes);
    const { winner, ownLosers } = this.outlook(opened);
    const asLoser = sum(ownLosers.map((count, round) => count * prizes.losers[round]));
    return sum(winner.slice(this.field.honestKinds)) * prizes.champion + asLoser;
  }

  private outlook(counts: readonly number[]): Outlook {
    const key = counts.reduce((packed, count) => packed * FACTORIALS.length + count, 0);
    const outlook = this.known.get(key) ?? this.workOut(counts);
    this.known.set(key, outlook);
    return outlook;
  }

  private workOut(counts: readonly number[]): Outlook {
    const { wins, honestKinds } = this.field;
    const [size, ownLosers] = [sum(counts), Array<number>(PAYING_ROUNDS).fill(0)];
    if (size === 1) return { winner: [...counts], ownLosers };
    const [winner, half] = [counts.map(() => 0), leavesUnder(2, size)];
    for (const part of partsOf(counts, half)) {
      this.work++;
      const chance = part.reduce((ways, taken, kind) => ways * choose(counts[kind], taken), 1) / choose(size, half);
      const [left, right] = [this.outlook(part), this.outlook(counts.map((count, kind) => count - part[kind]))];
      for (let a = 0; a < counts.length; a++) {
        for (let b = 0; b < counts.length; b++) {
          const meeting = chance * left.winner[a] * right.winner[b];
          winner[a] += meeting * wins[a][b];
          winner[b] += meeting * wins[b][a];
          ownLosers[0] += meeting * ((b < honestKinds ? 0 : wins[a][b]) + (a < honestKinds ? 0 : wins[b][a]));
        }
      }
      for (let round = 1; round < PAYING_ROUNDS; round++) {
        ownLosers[round] += chance * (left.ownLosers[round - 1] + right.ownLosers[round - 1]);
      }
    }
    return { winner, ownLosers };
  }
}

/** The mean payouts in stakes when the engine seats and pays the whole field, with the other entries left sealed. */
export function playOut(field: Field, opened: readonly number[], shares: readonly number[], runs: number) {
  const random = seeded("withholding/play");
  const entries = field.counts.flatMap((count, kind) =>
    upTo(count).map((nth) => ({ kind, isOpen: nth < opened[kind] })),
  );
  const open = upTo(entries.length).filter((entry) => entries[entry].isOpen);
  const means = { own: 0, honest: 0 };
  for (let id = 1; id <= runs; id++) {
    const seating = drawSeating(open, { chainId: 1, contract: `0x${"11".repeat(20)}`, id, seed: random.hash() });
    const matches = bracketOf(seating, (_, [a, b]) =>
      random.int(0, 9999) < 10_000 * field.wins[entries[a].kind][entries[b].kind] ? 0 : 1,
    );
    const final = matches.at(-1);
    const outcome = { matches: matches as never, champion: final?.entries[final.winner ?? 0] ?? seating[0] };
    tournamentPayouts({ stake: STAKE, entered: entries.length, shares }, outcome).forEach((paid, entry) => {
      means[entries[entry].kind < field.honestKinds ? "honest" : "own"] += Number(paid) / Number(STAKE) / runs;
    });
  }
  return means;
}
