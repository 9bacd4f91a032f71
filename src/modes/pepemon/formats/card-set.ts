import { z } from "zod";
import { InputError } from "../../../core/engine";
import { type CardImage, imageSchema, type ImageSource, imageSourceSchema } from "../../../core/formats/images";
import { jsonFormat, versioned } from "../../../core/formats/json";
import { type FileFormat, MIB } from "../../../core/formats/text";
import { showValue } from "../../../core/formats/validate";
import {
  type CardSet,
  checkDesign,
  type Design,
  illegalCards,
  nameKey,
  resolveDeckList,
  type StarterDeck,
} from "../engine";
import { designSchema } from "./cards";
import { isTypeable } from "./deck-list";

/** The newest version of a card set file. Version 2 adds `maxCopies`, and the effects `sustain`, `grow` and `pierce`. */
export const CARD_SET_VERSION = 2;

const starterSchema = z.strictObject({
  name: z.string().trim().min(1).max(32),
  description: z.string().trim().max(200),
  pepemon: z.string(),
  cards: z.array(z.strictObject({ count: z.int().min(1), name: z.string().trim() })),
});

/** A design that may have an image: a file's name, or what `loadSetImages` makes of one. */
export type IllustratedDesign = Design & { image?: string | CardImage };

/** A card set as its file has it. */
export interface IllustratedSet extends CardSet {
  designs: IllustratedDesign[];
  images?: ImageSource;
}

const illustratedSchema = (designSchema as z.ZodObject).safeExtend({
  image: imageSchema.optional().describe("Its image's file"),
}) as z.ZodType as z.ZodType<IllustratedDesign>;

export const cardSetSchema = z.strictObject({
  designs: z.array(illustratedSchema.overwrite((design) => ({ ...design, name: design.name.trim() }))).min(1),
  starters: z.array(starterSchema).default([]),
  images: imageSourceSchema.optional().describe("Where the designs' images are"),
});

const file = jsonFormat(
  "card set",
  4 * MIB,
  versioned(
    "fairdeck-card-set",
    CARD_SET_VERSION,
    z.strictObject({ format: z.string(), version: z.int(), ...cardSetSchema.shape }),
  ),
);

function checkNamesDiffer(items: readonly { name: string }[], field: string): void {
  const seen = new Set<string>();
  items.forEach(({ name }, index) => {
    if (seen.has(nameKey(name))) throw new InputError(`${field}[${index}].name ${showValue(name)} is used twice`);
    seen.add(nameKey(name));
  });
}

/** Checks designs that are about to be published: each obeys the rules, and a deck list can name it. */
export function checkNewDesigns(designs: readonly Design[]): void {
  designs.forEach((design, index) => {
    checkDesign(design, `designs[${index}]`);
    const { name } = design;
    if (!isTypeable(name)) {
      throw new InputError(
        `designs[${index}].name ${showValue(name)} cannot be typed in a deck list: ` +
          "it must not begin with a number, or have #, //, control codes, invisible characters or outer spaces",
      );
    }
  });
  checkNamesDiffer(designs, "designs");
}

function checkStarter(starter: StarterDeck, index: number, byName: ReadonlyMap<string, Design>): void {
  // Checks against only the starter's own designs. Searching a large set for each of many starters would take hours.
  const names = [starter.pepemon, ...starter.cards.map(({ name }) => name)];
  const designs = [...new Set(names.flatMap((name) => byName.get(nameKey(name)) ?? []))];
  try {
    const [illegal] = illegalCards(resolveDeckList(starter, designs), { designs });
    if (illegal !== undefined) throw new InputError(illegal);
  } catch (cause) {
    throw cause instanceof InputError ? new InputError(`starters[${index}]: ${cause.message}`, { cause }) : cause;
  }
}

/** Checks what a set's shape cannot show: its designs' rules, its names, and that its starters keep to its limits. */
export function checkCardSet({ designs, starters, images }: IllustratedSet): IllustratedSet {
  checkNewDesigns(designs);
  checkNamesDiffer(starters, "starters");
  const byName = new Map(designs.map((design) => [nameKey(design.name), design]));
  starters.forEach((starter, index) => checkStarter(starter, index, byName));
  return { designs, starters, ...(images && { images }) };
}

/** The format of a card set file, for `readFormat`. */
export const cardSetFormat: FileFormat<IllustratedSet> = {
  ...file,
  parse: (text) => checkCardSet(file.parse(text)),
};
