import { RARITIES } from "../../../../../src/modes/pepemon/engine";
import { useCreature } from "../../../chain/brand";
import { capitalised } from "../../../lib/format";
import { useVisitState } from "../../../lib/route";
import { TextField } from "../../../ui/forms";
import { useVisitSelect } from "../../../ui/visit-select";
import { hasText, isOfKind, kindsOf } from "../kinds";
import type { Holding } from "./holdings";

const ALL = "all";

/** Each choice's text, and which designs it keeps. */
type Choices = Record<string, [text: string, keeps: (holding: Holding) => boolean]>;

const choicesOf = (options: [string, string][], keeps: (holding: Holding, value: string) => boolean): Choices =>
  Object.fromEntries(options.map(([value, text]) => [value, [text, (holding: Holding) => keeps(holding, value)]]));

const OWNERSHIP: Choices = {
  owned: ["Owned", ({ held }) => held.length > 0],
  spare: ["With spares", ({ spares }) => spares.length > 0],
  missing: ["Missing copies", ({ missingCopies }) => missingCopies > 0],
};
const RARITY = choicesOf(
  RARITIES.map((rarity) => [rarity, capitalised(rarity)]),
  ({ design }, rarity) => design.rarity === rarity,
);

function useFilter(label: string, choices: Choices) {
  const options = Object.entries(choices).map(([key, [text]]): [string, string] => [key, text]);
  const [value, field] = useVisitSelect(label, [[ALL, "All"], ...options]);
  return { field, keeps: (holding: Holding) => !(value in choices) || choices[value][1](holding) };
}

/** The collection's filters: their fields, and which designs they keep. Back and reload bring them back. */
export function useFilters(formatName: string, hasAccount: boolean) {
  const [search, setSearch] = useVisitState("filter/search", "");
  const ownership = useFilter("Show", OWNERSHIP);
  const kinds = choicesOf(kindsOf(useCreature().many), ({ design }, kind) => isOfKind(design, kind));
  const filters = [
    ...(hasAccount ? [ownership] : []),
    useFilter("Kind", kinds),
    useFilter("Rarity", RARITY),
    useFilter("Legality", {
      legal: [`Legal in ${formatName}`, ({ limit }) => limit > 0],
      illegal: [`Not legal in ${formatName}`, ({ limit }) => limit === 0],
    }),
  ];
  return {
    fields: (
      <div class="form" role="search">
        {filters.map(({ field }) => field)}
        <TextField label="Search" value={search} onChange={setSearch} />
      </div>
    ),
    keeps: (holding: Holding) => hasText(holding.design, search) && filters.every(({ keeps }) => keeps(holding)),
  };
}
