import { InputError } from "../../../core/engine";
import {
  ACTION_KINDS,
  type ActionCard,
  CONDITIONS,
  type Design,
  EFFECTS,
  ELEMENTS,
  type Fighter,
  MAX_DECK_SIZE,
  MIN_DECK_SIZE,
  type Move,
  type Pepemon,
  RARITIES,
} from "./cards";

const MAX_NAME_BYTES = 32;

export function checkRange(value: number | undefined, low: number, high: number, field: string): void {
  if (value === undefined || !Number.isInteger(value) || value < low || value > high) {
    throw new InputError(`${field} must be a whole number from ${low} to ${high}, ${instead(value)}`);
  }
}

function checkChoice(value: string | undefined, choices: readonly string[], field: string): void {
  if (value === undefined || !choices.includes(value)) {
    throw new InputError(`${field} must be one of ${choices.join(", ")}, ${instead(value)}`);
  }
}

function instead(value: string | number | undefined): string {
  return value === undefined ? "but is missing" : `not ${typeof value === "string" ? JSON.stringify(value) : value}`;
}

function checkUnused(value: unknown, field: string, reason: string): void {
  if (value !== undefined) throw new InputError(`${field} must be left out: ${reason}`);
}

function checkMove(move: Move, field: string): void {
  checkRange(move.power, 0, 255, `${field}.power`);
  checkChoice(move.type, ELEMENTS, `${field}.type`);
}

function checkPepemon(pepemon: Pepemon, field: string): void {
  checkRange(pepemon.hp, 1, 500, `${field}.hp`);
  checkChoice(pepemon.type, ELEMENTS, `${field}.type`);
  checkRange(pepemon.intelligence, 1, 8, `${field}.intelligence`);
  checkRange(pepemon.speed, 0, 255, `${field}.speed`);
  checkRange(pepemon.defense, 0, 255, `${field}.defense`);
  checkMove(pepemon.normal, `${field}.normal`);
  checkMove(pepemon.strong, `${field}.strong`);
}

function checkAction({ kind, effect, amount, when, type }: ActionCard, field: string): void {
  checkChoice(kind, ACTION_KINDS, `${field}.kind`);
  if (kind === "offense" || kind === "defense") {
    checkUnused(effect, `${field}.effect`, "a plain card has no effect");
    checkUnused(when, `${field}.when`, "a plain card has no condition");
  } else {
    checkChoice(effect, EFFECTS, `${field}.effect`);
    if (when !== undefined) checkChoice(when, CONDITIONS, `${field}.when`);
  }

  if (effect === "strong" || effect === "double" || effect === "pierce")
    checkUnused(amount, `${field}.amount`, `"${effect}" uses none`);
  else checkRange(amount, 1, 63, `${field}.amount`);

  if (when === "foeType" || when === "moveType") checkChoice(type, ELEMENTS, `${field}.type`);
  else checkUnused(type, `${field}.type`, `only "foeType" and "moveType" use one`);

  if (effect === "strong" && kind !== "specialOffense") {
    throw new InputError(`${field}.effect cannot be "strong": only a special offense card chooses the move`);
  }
  if (effect === "pierce" && kind !== "specialOffense") {
    throw new InputError(`${field}.effect cannot be "pierce": only a special offense card meets a defense`);
  }
  if (effect === "strong" && (when === "strongMove" || when === "moveType")) {
    throw new InputError(`${field}.when cannot be "${when}": a "strong" card acts before the move is known`);
  }
}

export function checkDeckSize(size: number, field: string): void {
  if (size < MIN_DECK_SIZE || size > MAX_DECK_SIZE) {
    throw new InputError(`${field} must have ${MIN_DECK_SIZE} to ${MAX_DECK_SIZE} action cards, not ${size}`);
  }
}

/** Throws an `InputError` that names `field`, unless the rules allow this Pepemon and deck. */
export function checkFighter({ pepemon, deck }: Fighter, field: string): void {
  checkPepemon(pepemon, `${field}.pepemon`);
  checkDeckSize(deck.length, `${field}.deck`);
  deck.forEach((card, index) => checkAction(card, `${field}.deck[${index}]`));
}

/** Throws an `InputError` that names `field`, unless the rules allow this design. */
export function checkDesign(design: Design, field: string): void {
  const bytes = new TextEncoder().encode(design.name).length;
  if (bytes < 1 || bytes > MAX_NAME_BYTES) {
    throw new InputError(`${field}.name must be 1 to ${MAX_NAME_BYTES} bytes long, not ${bytes}`);
  }
  checkChoice(design.rarity, RARITIES, `${field}.rarity`);
  if ("pepemon" in design) checkPepemon(design.pepemon, `${field}.pepemon`);
  else checkAction(design.action, `${field}.action`);
  if ("maxCopies" in design) checkRange(design.maxCopies, 1, MAX_DECK_SIZE, `${field}.maxCopies`);
}
