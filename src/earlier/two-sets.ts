// Release 0.3.0 shipped two card sets. Its settings say `cardSets: 2`, and its deployments have these formats.
import {
  type FieldDeck,
  FIRST_SET,
  type FormatName,
  type HouseDeckList,
  SECOND_SET,
  withLimits,
} from "../modes/pepemon/engine";
import stored from "./two-sets-data.json";

const designs = [...FIRST_SET.designs, ...SECOND_SET.designs];

/** As `FORMATS`, `FIELDS` and `STANDARD_HOUSE` were then. */
export const TWO_SETS = {
  formats: {
    open: { designs, starters: [...FIRST_SET.starters, ...SECOND_SET.starters] },
    standard: { designs: withLimits(designs, stored.limits), starters: SECOND_SET.starters },
  },
  fields: stored.fields as Record<FormatName, FieldDeck[]>,
  house: stored.house as HouseDeckList[],
};
