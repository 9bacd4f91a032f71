import type { Roles, Steps } from "../../../core/ops/deploy/plan";

export interface LeagueTerms {
  /** The address of Pepemon's formats. */
  formats: string;
  /** In wei. */
  entryFee: bigint;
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
  const league = await steps.create("League", [house.address, entropy, terms.entryFee]);
  await steps.call(league, "addSeason", [0, terms.firstSeason]);
  return { league: league.address, house: house.address };
}
