// Chooses the faucet, the league's coins and the craft prices that the public test networks ship with, by simulating the
// first week of 200 players. It exits with 1 if the shipped settings are not the ones that it chooses.
// Usage: npm run economy
import { isDeepStrictEqual } from "node:util";
import { table } from "../../src/core/cli/layout";
import type { NetworkSettings } from "../../src/core/formats";
import { byRarity, KIT_WEIGHTS } from "../../src/entries/engine";
import { shippedSettings } from "../../src/entries/ops";
import { QUIET_DAY_POINTS } from "../../src/modes/league/ops/earning-terms";
import { measure, missedGoals } from "./goals";
import { BOT_ACCOUNTS, playWeek } from "./week";

const SEEDS = ["1", "2", "3"];
/** So that the goals also hold in weeks other than these. */
const MARGIN = 0.03;
const NETWORKS = ["sepolia", "hoodi", "base-sepolia"] as const;
// Each list begins with what is preferred: a generous faucet, then few new coins, then cheap crafting.
const FAUCETS = [90, 75, 60, 45, 30, 15];
const COINS_PER_DAY = [50_000, 100_000, 150_000, 200_000, 250_000, 300_000];
/** A common's craft price in coins. The other rarities follow it as they do in a kit. */
const CRAFT_PRICES = [20, 40, 60, 80];

const base = shippedSettings(NETWORKS[0]);
const { pepemon, league } = base as Required<NetworkSettings>;
const weeks = SEEDS.map((seed) => playWeek(seed, pepemon.packOddsBps));
const percent = (share: number) => `${(100 * share).toFixed(1)}%`;

function candidate(faucet: number, coinsPerDay: number, craft: number): NetworkSettings {
  return {
    ...base,
    pepemon: {
      ...pepemon,
      faucet: { amount: `${faucet}`, cooldownSeconds: 86_400 },
      craftCoins: byRarity((rarity) => `${BigInt(craft) * KIT_WEIGHTS[rarity]}`),
    },
    league: { ...league, coinsPerDay: `${coinsPerDay}`, maxCoinsPerPoint: `${coinsPerDay / QUIET_DAY_POINTS}` },
  };
}

/** All that the simulation reads of a network's settings. */
function economyOf(settings: NetworkSettings) {
  const { faucet, coinsPerSecond, packPrice, commonPrice, packOddsBps, craftCoins, scrapCoins } =
    settings.pepemon ?? {};
  const { coinsPerDay, maxCoinsPerPoint } = settings.league ?? {};
  return {
    faucet,
    coinsPerDay,
    maxCoinsPerPoint,
    craftCoins,
    scrapCoins,
    coinsPerSecond,
    packPrice,
    commonPrice,
    packOddsBps,
  };
}

function report(settings: NetworkSettings): string[] {
  const outcomes = weeks.map((week) => measure(settings, week));
  const least = (of: (outcome: (typeof outcomes)[number]) => number) => Math.min(...outcomes.map(of));
  const rows = outcomes[0].decks.map(({ pepemon: name }, i) => [
    name,
    least(({ decks }) => decks[i].firstDay),
    Math.max(...outcomes.map(({ decks }) => decks[i].medianDay)),
    percent(least(({ decks }) => decks[i].owners)),
  ]);
  const { alone, withBot } = outcomes[0].dayTotal;
  return [
    ...Object.entries(economyOf(settings)).map(([field, value]) => `${field}: ${JSON.stringify(value)}`),
    "",
    `The worst of ${SEEDS.length} simulated weeks:`,
    ...table(["Deck", "Earliest day", "Median day", "Own it by day 7"], rows),
    `Playing pays for ${percent(least(({ fromPlaying }) => fromPlaying.firstDeck))} of a first deck, and is ${percent(least(({ fromPlaying }) => fromPlaying.week))} of a week's income.`,
    `A day's points earn ${alone} coins together, and ${withBot} beside a bot's ${BOT_ACCOUNTS} accounts.`,
  ];
}

const chosen = FAUCETS.flatMap((faucet) =>
  COINS_PER_DAY.flatMap((coins) => CRAFT_PRICES.map((craft) => candidate(faucet, coins, craft))),
).find((settings) => weeks.every((week) => missedGoals(measure(settings, week), MARGIN).length === 0));
const differing = NETWORKS.filter(
  (name) => !chosen || !isDeepStrictEqual(economyOf(shippedSettings(name)), economyOf(chosen)),
);
console.log(chosen ? report(chosen).join("\n") : "No candidate meets every goal.");
for (const name of differing) console.error(`deploy/networks/${name}.json does not have the chosen settings.`);
process.exitCode = differing.length === 0 ? 0 : 1;
