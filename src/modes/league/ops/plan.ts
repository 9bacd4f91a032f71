import type { Roles, Steps } from "../../../core/ops/deploy/plan";
import type { EarningTerms } from "../engine";
import { readBattleEngine } from "../../pepemon/ops/battle-engine";

export interface LeagueTerms extends EarningTerms {
  /** The address of Pepemon's formats. */
  formats: string;
  /** The address of the arena, whose battle engine the league shares. */
  arena: string;
  /** The addresses of the game coin, and of the shop, which is named as its minter together with the earnings. */
  coin: string;
  shop: string;
  /** In wei. */
  entryFee: bigint;
  /** The part of it that goes into the pot. */
  potFee: bigint;
  /** The arguments of `addDeck`. Their order decides their ids. */
  houseDecks: unknown[][];
  /** The first season's terms, as `addSeason` takes them. It starts as soon as it is added. */
  firstSeason: object;
}

/** The deployer may add house decks and a season because it owns the catalogue until the last steps. */
export async function leaguePlan(steps: Steps, { entropy }: Roles, terms: LeagueTerms) {
  const house = await steps.create("HouseDecks", [terms.formats]);
  for (const [index, deck] of terms.houseDecks.entries())
    await steps.call(house, "addDeck", deck, `addDeck_${index + 1}`);
  const engine = await readBattleEngine(steps, terms.arena);
  const earnings = await steps.create("Earnings", [terms.coin, terms.coinsPerDay, terms.maxCoinsPerPoint]);
  const league = await steps.create("League", [
    house.address,
    entropy,
    terms.entryFee,
    terms.potFee,
    engine,
    earnings.address,
  ]);
  await steps.call(earnings, "setLeague", [league.address]);
  await steps.call({ name: "GameCoin", address: terms.coin }, "setMinters", [terms.shop, earnings.address]);
  await steps.call(league, "addSeason", [0, terms.firstSeason]);
  return { league: league.address, house: house.address, earnings: earnings.address };
}
