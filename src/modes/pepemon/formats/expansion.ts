import { z } from "zod";
import { InputError } from "../../../core/engine";
import { jsonFormat, versioned } from "../../../core/formats/json";
import { timeSchema } from "../../../core/formats/terms";
import { type FileFormat, MIB } from "../../../core/formats/text";
import { showValue } from "../../../core/formats/validate";
import { type Design, findNamed, MAX_DECK_SIZE, nameKey } from "../engine";
import { cardSetSchema, checkCardSet, checkNewDesigns } from "./card-set";
import { requireNamed } from "./names";

const name = z.string().trim().min(1).max(256);
/** The starters become the season's house decks, of which there are at most 16. */
const MAX_STARTERS = 16;

const schema = z.strictObject({
  format: z.string(),
  version: z.int(),
  name,
  basedOn: name.optional(),
  without: z.array(name).default([]),
  cards: z.array(z.strictObject({ name, maxCopies: z.int().min(1).max(MAX_DECK_SIZE).optional() })).default([]),
  designs: z.array(cardSetSchema.shape.designs.element).default([]),
  starters: cardSetSchema.shape.starters.unwrap().max(MAX_STARTERS).default([]),
  images: cardSetSchema.shape.images,
  season: z.strictObject({ start: timeSchema.optional(), days: z.int().min(1).max(366).optional() }).optional(),
});

/** New designs and starters, the cards on chain that are legal with them, and the season that plays them all. */
export type Expansion = z.infer<typeof schema>;

const file = jsonFormat("expansion", 4 * MIB, versioned("fairdeck-expansion", 1, schema));

/** Checks all that needs no chain. */
function checkExpansion(expansion: Expansion): Expansion {
  const { designs, cards, without, basedOn } = expansion;
  checkNewDesigns(designs);
  if (without.length > 0 && basedOn === undefined)
    throw new InputError('"without" removes cards from the format in "basedOn", but the file has no basedOn');
  const seen = new Set<string>();
  for (const typed of [...designs, ...cards].map((card) => card.name).concat(without)) {
    if (seen.has(nameKey(typed)))
      throw new InputError(`${showValue(typed)} is named twice among designs, cards and without`);
    seen.add(nameKey(typed));
  }
  return expansion;
}

export const expansionFormat: FileFormat<Expansion> = { ...file, parse: (text) => checkExpansion(file.parse(text)) };

/**
 * The designs that an expansion's format allows, with their limits. It refuses a starter that breaks those.
 * @param base The designs of the format that it is based on.
 * @param catalogue The designs on chain.
 */
export function legalDesignsOf(
  { designs, cards, without, starters }: Expansion,
  base: readonly Design[],
  catalogue: readonly Design[],
): Design[] {
  const named = cards.map(({ name: typed, maxCopies }): Design => {
    const design = requireNamed(catalogue, typed, "card on chain");
    if (maxCopies === undefined) return findNamed(base, design.name) ?? design;
    if ("pepemon" in design) throw new InputError(`${showValue(design.name)} is a Pepemon, which has no maxCopies`);
    return { ...design, maxCopies };
  });
  const dropped = without.map((typed) => requireNamed(base, typed, "card of the format in basedOn"));
  const replaced = new Set([...dropped, ...named, ...designs].map((design) => nameKey(design.name)));
  const kept = base.filter((design) => !replaced.has(nameKey(design.name)));
  const legal = [...kept, ...named, ...designs];
  for (const starter of starters) {
    const typed = [starter.pepemon, ...starter.cards.map((card) => card.name)];
    const outside = typed.find((card) => findNamed(catalogue, card) && !findNamed(legal, card));
    if (outside === undefined) continue;
    throw new InputError(
      `the starter ${showValue(starter.name)} has ${showValue(outside)}, which is on chain but not in the new format: allow it with "basedOn" or "cards"`,
    );
  }
  return checkCardSet({ designs: legal, starters }).designs;
}
