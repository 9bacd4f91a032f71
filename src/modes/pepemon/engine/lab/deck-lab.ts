import { InputError } from "../../../../core/engine";
import { findNamed } from "../card-set";
import { copiesAllowed, type Design } from "../cards";
import { copiesIn, type OwnedCards } from "../holdings";
import type { FieldDeck } from "./metagame";
import { recipeOf } from "./recipes";
import { type LabOptions, tasksFor } from "./tasks";

/** What `coachDeck` takes. */
export interface CoachOptions extends LabOptions {
  /** By name, the copies that the player owns, those in the deck included. Without it, any card may be suggested. */
  owned?: OwnedCards;
  /** The designs of the field's decks, if the format lacks some. Those are never suggested. */
  foeDesigns?: readonly Design[];
}

/** What the coach and the deck builder work with. Numbers are indexes into `all`, which begins with `designs`. */
export function labFor(designs: readonly Design[], field: readonly FieldDeck[], options: CoachOptions) {
  if (field.length === 0) throw new InputError("the field has no deck to measure against");
  const { owned, foeDesigns = [] } = options;
  const foreign = new Map(
    foeDesigns.flatMap((design) => (findNamed(designs, design.name) ? [] : [[design.name, design]])),
  );
  const all = [...designs, ...foreign.values()];
  const copiesOf = owned ? copiesIn(owned) : () => Infinity;
  const usable = all.map((design, i) =>
    i < designs.length ? Math.min(copiesAllowed(design), copiesOf(design.name)) : 0,
  );
  return {
    all,
    run: tasksFor(all, options),
    mix: field.map(({ deck, share }) => ({ recipe: recipeOf(deck, all), share })),
    /** The most copies of each action design that the player may use. */
    limits: usable.map((copies, i) => ("action" in all[i] ? copies : 0)),
    /** The Pepemon that the player may use. */
    usablePepemon: [...all.keys()].filter((i) => "pepemon" in all[i] && usable[i] > 0),
  };
}
