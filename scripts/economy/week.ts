// The random part of 200 players' first week: league points each day, and the cards of the packs they may buy.
import {
  ALL_CARDS,
  chooseFixedCommons,
  drawFormatPack,
  FORMATS,
  type PackOdds,
  packPool,
  simulationWords,
  STANDARD_HOUSE,
  substream,
} from "../../src/entries/engine";
import { formatLimits } from "../../src/entries/sdk";
import { HOUSE, measured, SimulatedSeason } from "../league/simulated-season";

export const [PLAYERS, DAYS, BATTLES_A_DAY] = [200, 7, 10];
export const BOT_ACCOUNTS = 1000;

/** How many cards there are of each design that ships, in the order of their ids. */
export type Cards = readonly number[];

export function cardsOf(designIds: readonly number[], before: Cards = ALL_CARDS.designs.map(() => 0)): Cards {
  const cards = [...before];
  for (const id of designIds) cards[id - 1]++;
  return cards;
}

export interface Week {
  /** By day, and then by player. */
  points: number[][];
  /** What each account of a bot wins on one more day. */
  botPoints: number[];
  /** What a player's first `count` Standard packs hold. */
  packsOf(player: number, count: number): Cards;
}

const MOST_PACKS = 1000;

/** Each player keeps to one of the decks that the league lends, good or bad. The bot plays the best of them. */
export function playWeek(seed: string, odds: PackOdds): Week {
  const season = new SimulatedSeason(`economy/${seed}`);
  const lent = measured(
    HOUSE.filter((_, i) => STANDARD_HOUSE[i].onLoan),
    1,
  );
  const decks = Array.from({ length: PLAYERS }, (_, player) => lent[player % lent.length]);
  const totals = () => decks.map((_, player) => season.standingOf(String(player)).points);
  const points = Array.from({ length: DAYS }, () => {
    const before = totals();
    for (let round = 0; round < BATTLES_A_DAY; round++) season.playRound(decks);
    return totals().map((total, player) => total - before[player]);
  });
  const botPoints = Array.from({ length: BOT_ACCOUNTS }, (_, account) => {
    for (let battle = 0; battle < BATTLES_A_DAY; battle++) season.play(`bot ${account}`, lent[lent.length - 1]);
    return season.standingOf(`bot ${account}`).points;
  });

  return { points, botPoints, packsOf: packOpener(seed, odds) };
}

function packOpener(seed: string, odds: PackOdds): Week["packsOf"] {
  const limits = formatLimits(FORMATS.standard.designs);
  const pool = packPool(
    ALL_CARDS.designs.map(({ rarity }) => rarity),
    limits,
  );
  const legal = ALL_CARDS.designs.map((design, i) => ({ ...design, designId: i + 1 })).filter((_, i) => limits[i] > 0);
  const fixedCommons = chooseFixedCommons(legal);
  const words = simulationWords(`economy/packs/${seed}`);
  const opened = Array.from({ length: PLAYERS }, () => [cardsOf([])]);
  return (player, count) => {
    for (const own = opened[player]; own.length <= count;) {
      const drawn = drawFormatPack(odds, pool, substream(words, player * MOST_PACKS + own.length));
      own.push(cardsOf([...drawn.map(({ designId }) => designId), ...fixedCommons], own.at(-1)));
    }
    return opened[player][count];
  };
}
