// Cards as whole numbers, packed so that adding up a hand adds up every field at once. A hand has at most eight cards,
// so no field overflows.
import { type ActionCard, CLEVER_INTELLIGENCE, ELEMENTS, type Pepemon } from "../cards";

/** The facts that hold in a strike are a bit mask. A card's condition is stored as the index of its bit. */
export const FACT = {
  always: 0,
  wounded: 1,
  first: 2,
  foeBare: 3,
  foeClever: 4,
  strongMove: 5,
  foeType: 6,
  moveType: 15,
};

/** The columns of a card's row in the table, and the row's length. */
export const DRAWN = 0;
export const CONDITION = 1;
export const NOW = 2;
export const LASTING = 3;
export const ROW = 4;

/** In `DRAWN`: the sum and the number of offense cards, from `DEFENSE_AT` those of defense cards, and then `SORT`. */
export const COUNT_AT = 9;
export const DEFENSE_AT = 13;
export const SORT_AT = 28;
/** The four bits that say what a special card needs when it is played. */
export const SORT = { attacks: 1, defends: 2, strong: 4, strongIf: 8 };
/** In `NOW`: what is added, and then these. In `LASTING`: `sustain`, and then `grow`. */
export const PER_CARD_AT = 9;
export const DOUBLE_AT = 18;
export const PIERCE_AT = 22;
export const GROW_AT = 9;
export const SUM = 511;
export const COUNT = 15;

function rowOf({ kind, effect, amount = 0, when, type }: ActionCard): number[] {
  const row = Array<number>(ROW).fill(0);
  if (effect === undefined) return row.with(DRAWN, (amount | (1 << COUNT_AT)) << (kind === "defense" ? DEFENSE_AT : 0));
  row[CONDITION] = FACT[when ?? "always"] + (type === undefined ? 0 : ELEMENTS.indexOf(type));
  if (effect === "strong") return row.with(DRAWN, (when === undefined ? SORT.strong : SORT.strongIf) << SORT_AT);

  row[DRAWN] = (kind === "specialOffense" ? SORT.attacks : SORT.defends) << SORT_AT;
  row[NOW] = {
    add: amount,
    sustain: amount,
    grow: amount,
    perCard: amount << PER_CARD_AT,
    double: 1 << DOUBLE_AT,
    pierce: 1 << PIERCE_AT,
  }[effect];
  row[LASTING] = effect === "sustain" ? amount : effect === "grow" ? amount << GROW_AT : 0;
  return row;
}

/** Card n's row begins at n × `ROW`. A gap, as for a Pepemon among designs, does nothing. */
export function cardTable(cards: readonly (ActionCard | undefined)[]): Int32Array {
  return Int32Array.from(cards.flatMap((card) => (card ? rowOf(card) : Array<number>(ROW).fill(0))));
}

/** A Pepemon, with the facts that it gives a strike. */
export function packPepemon({ hp, type, intelligence, speed, defense, normal, strong }: Pepemon) {
  const moveType = (move: typeof normal) => 1 << (FACT.moveType + ELEMENTS.indexOf(move.type));
  const clever = intelligence >= CLEVER_INTELLIGENCE ? 1 << FACT.foeClever : 0;
  return {
    hp,
    intelligence,
    defense,
    /** The greater strikes first. */
    initiative: 16 * speed + intelligence,
    normalPower: normal.power,
    strongPower: strong.power,
    normalFacts: moveType(normal),
    strongFacts: moveType(strong) | (1 << FACT.strongMove),
    factsForFoe: (1 << FACT.always) | clever | (1 << (FACT.foeType + ELEMENTS.indexOf(type))),
  };
}

export type PackedPepemon = ReturnType<typeof packPepemon>;
