import { TWO_SETS } from "../../../earlier/two-sets";
import { copiesAllowed, type Design, type FieldDeck, FIELDS, type FormatName, FORMATS } from "../engine";
import { designToStruct } from "./designs";

const rulesOf = (designs: readonly Design[]) =>
  JSON.stringify(designs.map((design) => [designToStruct(design), copiesAllowed(design)]));

/**
 * The best decks of a format on chain, if it is one that Fairdeck ships or has shipped. An operator's set may borrow
 * our names, so every stat and limit is compared.
 */
export function knownFieldOf(designs: readonly Design[]): { name: FormatName; field: FieldDeck[] } | undefined {
  const rules = rulesOf(designs);
  for (const { formats, fields } of [{ formats: FORMATS, fields: FIELDS }, TWO_SETS]) {
    for (const name of Object.keys(formats) as FormatName[]) {
      const known = formats[name].designs;
      if (known.length === designs.length && rulesOf(known) === rules) return { name, field: fields[name] };
    }
  }
  return undefined;
}
