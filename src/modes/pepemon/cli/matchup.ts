import { countOf } from "../../../core/cli/layout";
import { type DeckDesigns, fighterOf, luckText, otherSeat, type Pair, type Seat, simulateBattles } from "../engine";
import { interval, percent } from "./rates";

/** This many battles take a quarter of a second, and measure a win rate to within about two percentage points. */
const BATTLES = 2000;

/**
 * How often the deck in `seat` wins this matchup, for the end of a replay.
 * @param sources What `deck coach` calls each deck, such as "version:7", if they are on chain.
 */
export function tellMatchup(decks: Pair<DeckDesigns>, winner: Seat, seat: Seat, sources?: Pair<string>) {
  const [own, foe] = [decks[seat], decks[otherSeat(seat)]];
  const { winRate, low, high } = simulateBattles(fighterOf(own), fighterOf(foe), { battles: BATTLES });
  const matchup = { seat, winRate, low, high, battles: BATTLES };
  const lines = [
    `The deck of player ${seat}, with ${own.pepemon.name}, wins ${percent(winRate)} of ${countOf(BATTLES, "battle")} ` +
      `against this foe (95% interval: ${interval(matchup)}).`,
    luckText(winRate, winner === seat),
    ...(sources ? [`To do better: fairdeck deck coach ${sources[seat]} --against ${sources[otherSeat(seat)]}`] : []),
  ];
  return { matchup, lines };
}
