import { League__factory } from "../../../../src/core/sdk/generated";
import {
  type DeckFormat,
  type HouseList,
  openFormat,
  readHouseLists,
  readSeasonTerms,
  seasonFormatOf,
} from "../../../../src/modes/pepemon/sdk";
import { defineRead, eventsNamed } from "../../chain/read";
import { useSession } from "../../chain/session";
import { useRead } from "../../chain/use-read";
import { allOf, type Task } from "../../lib/use-task";
import { FORMATS } from "./reads";
import { useCatalogue } from "./use-catalogue";

const SEASON_TERMS = defineRead({
  key: ["season terms"],
  read: readSeasonTerms,
  follows: [
    eventsNamed("league.league", League__factory.createInterface(), "SeasonAdded", "SeasonCancelled", "RenewalSet"),
  ],
  staleAt: (terms) => terms?.changesAt,
});

const houseListsOf = (ids: readonly number[]) =>
  defineRead({ key: ["house lists", ids], read: (chain) => readHouseLists(chain, ids) });

/** The current season's house decks. It has no value without a chain. */
export function useHouseLists(): Task<HouseList[]> {
  const terms = useRead(useSession().network.deployment?.pepemon && SEASON_TERMS);
  const lists = useRead(terms.value === undefined ? undefined : houseListsOf(terms.value?.houseDeckIds ?? []));
  return allOf([terms, lists], (_, found) => found);
}

/** The deployment's formats, Open first, and which of them is the season's. It has no value without a chain. */
export function useChainFormats(): Task<{ formats: DeckFormat[]; season: DeckFormat; planned?: DeckFormat }> {
  const { pepemon } = useSession().network.deployment ?? {};
  const catalogue = useCatalogue();
  const listed = useRead(pepemon?.formats === undefined ? undefined : FORMATS);
  const formats = pepemon?.formats === undefined ? allOf([catalogue], (designs) => [openFormat(designs)]) : listed;
  return allOf([formats, useRead(pepemon && SEASON_TERMS)], (all, terms) => ({
    formats: all,
    season: seasonFormatOf(all, terms),
    planned: all.find(({ id }) => id === terms?.plannedFormatId),
  }));
}

/** The format of the league's current season. It has no value without a chain. */
export function useSeasonFormat(): Task<DeckFormat> {
  return allOf([useChainFormats()], ({ season }) => season);
}
