import type { Roles, Steps } from "../../../core/ops/deploy/plan";
import { readBattleEngine } from "../../pepemon/ops/battle-engine";

export interface LeagueTerms {
  /** The address of Pepemon's formats. */
  formats: string;
  /** The address of the arena, whose battle engine the league shares. */
  arena: string;
  /** In wei. */
  entryFee: bigint;
  /** The part of it that goes into the pot. */
  potFee: bigint;
  /** The arguments of `addDeck`. Their order decides their ids. */
  houseDecks: unknown[][];
  /** As the league takes them. It begins when it is added. */
  firstSeason: object;
}

/** The deployer may add house decks and a season because it owns the catalogue until the last steps. */
export async function leaguePlan(steps: Steps, { entropy }: Roles, terms: LeagueTerms) {
  const house = await steps.create("HouseDecks", [terms.formats]);
  for (const [index, deck] of terms.houseDecks.entries())
    await steps.call(house, "addDeck", deck, `addDeck_${index + 1}`);
  const engine = await readBattleEngine(steps, terms.arena);
  const league = await steps.create("League", [house.address, entropy, terms.entryFee, terms.potFee, engine]);
  await steps.call(league, "addSeason", [0, terms.firstSeason]);
  return { league: league.address, house: house.address };
}
