// How soon the players of a simulated week can own each of the best decks, under one set of prices.
import { formatEther } from "ethers";
import { DAY, type NetworkSettings } from "../../src/core/formats";
import {
  ALL_CARDS,
  deckDesignIds,
  type DeckList,
  FIELDS,
  KIT_WEIGHTS,
  leagueCoins,
  packScrapValue,
  type RarityPrices,
} from "../../src/entries/engine";
import { earningTermsOf } from "../../src/modes/league/ops/earning-terms";
import { cardPricesOf } from "../../src/modes/shop/ops/terms";
import { type Cards, cardsOf, DAYS, PLAYERS, type Week } from "./week";

const LEAST_OWNERS = 0.9;
const LEAST_FROM_PLAYING = 1 / 3;
const BEST_DECK_COUNT = 8;

const NO_CARDS = cardsOf([]);
const cardsIn = (list: DeckList) => cardsOf(deckDesignIds(list));
const BEST_DECKS = FIELDS.standard
  .toSorted((a, b) => b.share - a.share)
  .slice(0, BEST_DECK_COUNT)
  .map(({ deck }) => deck);

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const whole = (amount: bigint) => Number(formatEther(amount));

/** The settings in whole coins and whole PPDEX. */
function termsOf(settings: NetworkSettings) {
  const pepemon = settings.pepemon as Required<NonNullable<NetworkSettings["pepemon"]>>;
  const { craft, scrap } = cardPricesOf(pepemon);
  const byDesign = (prices: RarityPrices) => ALL_CARDS.designs.map(({ rarity }) => whole(prices[rarity]));
  const commonsIn = (cards: Cards) =>
    sum(ALL_CARDS.designs.map(({ rarity }, i) => cards[i] * Number(KIT_WEIGHTS[rarity])));
  const [commonPpdex, commonCoins] = [Number(pepemon.commonPrice.ppdex), Number(pepemon.commonPrice.coin)];
  const kits = ALL_CARDS.starters.map(cardsIn).flatMap((cards) => [
    { cards, ppdex: commonsIn(cards) * commonPpdex, coins: 0 },
    { cards, ppdex: 0, coins: commonsIn(cards) * commonCoins },
  ]);
  return {
    earning: earningTermsOf(settings),
    faucet: (Number(pepemon.faucet.amount) * DAY) / pepemon.faucet.cooldownSeconds,
    // Everyone stakes their PPDEX until they spend it.
    farm: (Number(pepemon.coinsPerSecond) * DAY) / PLAYERS,
    coinsPerPpdex: commonCoins / commonPpdex,
    packPpdex: Number(pepemon.packPrice.ppdex),
    packScrap: whole(packScrapValue(pepemon.packOddsBps, scrap)),
    craft: byDesign(craft),
    scrap: byDesign(scrap),
    /** A player begins with one kit, paid in either token, or with none. */
    starts: [{ cards: NO_CARDS, ppdex: 0, coins: 0 }, ...kits],
  };
}
type Terms = ReturnType<typeof termsOf>;
type Start = Terms["starts"][number];

/** The coins that a deck takes when its owner scraps the cards that it does not need, and crafts those that it lacks. */
function coinsToFinish({ craft, scrap }: Terms, deck: Cards, kit: Cards, packs = NO_CARDS): number {
  return deck.reduce((coins, wanted, design) => {
    const lacking = wanted - kit[design] - packs[design];
    return coins + lacking * (lacking > 0 ? craft : scrap)[design];
  }, 0);
}

const packsAfter = (terms: Terms, day: number, { ppdex }: Start) =>
  Math.floor((day * terms.faucet - ppdex) / terms.packPpdex);

/** On the first day a player tries every start, as if they knew their luck. Later they take the one that looks best. */
function startsFor(terms: Terms, deck: Cards, day: number): Start[] {
  const affordable = terms.starts.filter(({ ppdex }) => ppdex <= day * terms.faucet);
  const expected = (start: Start) =>
    start.coins + coinsToFinish(terms, deck, start.cards) - packsAfter(terms, day, start) * terms.packScrap;
  return day === 1 ? affordable : affordable.toSorted((a, b) => expected(a) - expected(b)).slice(0, 1);
}

/** The first day by whose end a player can own the deck, and what they spend on it, in coins. */
function buildDeck(terms: Terms, week: Week, deck: Cards, startsByDay: Start[][], player: number, earned: number[]) {
  for (let day = 1; day <= DAYS; day++) {
    // A day's points pay on the next.
    const fromPlaying = sum(earned.slice(0, day - 1));
    const purse = fromPlaying + day * terms.farm;
    for (const start of startsByDay[day - 1]) {
      const packs = packsAfter(terms, day, start);
      const coins = Math.max(0, start.coins + coinsToFinish(terms, deck, start.cards, week.packsOf(player, packs)));
      if (coins > purse) continue;
      const spent = coins + (start.ppdex + packs * terms.packPpdex) * terms.coinsPerPpdex;
      return { day, spent, fromPlaying: purse === 0 ? 0 : (coins * fromPlaying) / purse };
    }
  }
  return undefined;
}

function payDay({ earning }: Terms, points: number[]): bigint[] {
  const all = sum(points);
  return points.map((own) => leagueCoins(earning, own, all));
}

export interface Outcome {
  decks: { pepemon: string; firstDay: number; medianDay: number; owners: number }[];
  /** Playing's share of what players spend on their first deck, and of all that they get in the week. */
  fromPlaying: { firstDeck: number; week: number };
  /** The coins that the last day's points earn together, alone and beside a bot's accounts. */
  dayTotal: { alone: number; withBot: number };
}

export function measure(settings: NetworkSettings, week: Week): Outcome {
  const terms = termsOf(settings);
  const paid = week.points.map((points) => payDay(terms, points).map(whole));
  const built = BEST_DECKS.map(cardsIn).map((deck) => {
    const starts = Array.from({ length: DAYS }, (_, day) => startsFor(terms, deck, day + 1));
    return Array.from({ length: PLAYERS }, (_, player) =>
      buildDeck(
        terms,
        week,
        deck,
        starts,
        player,
        paid.map((day) => day[player]),
      ),
    );
  });
  const owned = built.flat().filter((found) => found !== undefined);
  const weekFromPlaying = sum(paid.slice(0, -1).flat());
  const weekFromRest = PLAYERS * DAYS * (terms.faucet * terms.coinsPerPpdex + terms.farm);
  // Each share is rounded down by less than 10^-18 of a coin.
  const totalOf = (points: number[]) => Math.round(sum(payDay(terms, points).map(whole)));
  const lastDay = week.points[DAYS - 1];
  return {
    decks: built.map((players, i) => {
      const days = players.map((found) => found?.day ?? DAYS + 1).sort((a, b) => a - b);
      const owners = days.filter((day) => day <= DAYS).length / PLAYERS;
      return { pepemon: BEST_DECKS[i].pepemon, firstDay: days[0], medianDay: days[PLAYERS / 2], owners };
    }),
    fromPlaying: {
      firstDeck: sum(owned.map(({ fromPlaying }) => fromPlaying)) / sum(owned.map(({ spent }) => spent)),
      week: weekFromPlaying / (weekFromPlaying + weekFromRest),
    },
    dayTotal: { alone: totalOf(lastDay), withBot: totalOf([...lastDay, ...week.botPoints]) },
  };
}

/** A sentence for each goal that is missed. Both shares must exceed their goals by `margin`. */
export function missedGoals({ decks, fromPlaying, dayTotal }: Outcome, margin = 0): string[] {
  const goals: [boolean, string][] = [
    [decks.every(({ firstDay }) => firstDay > 1), "someone can own one of the best decks on the first day"],
    [
      decks.every(({ owners }) => owners >= LEAST_OWNERS + margin),
      "fewer than nine in ten can own one of the best decks within a week",
    ],
    [
      Math.min(fromPlaying.firstDeck, fromPlaying.week) >= LEAST_FROM_PLAYING + margin,
      "less than a third of what players spend comes from playing",
    ],
    [dayTotal.withBot <= dayTotal.alone, "a bot raises the day's total"],
  ];
  return goals.flatMap(([isMet, miss]) => (isMet ? [] : miss));
}
