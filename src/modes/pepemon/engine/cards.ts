// Each list is in the order of its Solidity enum.
/** From the commonest, in the contracts' order. */
export const RARITIES = ["common", "rare", "epic", "legendary"] as const;
/** The types of Pepemon and moves, in the contracts' order. */
export const ELEMENTS = ["normal", "fire", "water", "plant", "electric", "earth", "air", "ghost", "poison"] as const;
/** The kinds of action card, in the contracts' order. */
export const ACTION_KINDS = ["offense", "defense", "specialOffense", "specialDefense"] as const;
/** What a special card can do. */
export const EFFECTS = ["strong", "add", "perCard", "double", "sustain", "grow", "pierce"] as const;
/** What a special card's effect can depend on. */
export const CONDITIONS = ["wounded", "first", "foeBare", "foeClever", "foeType", "strongMove", "moveType"] as const;

/** How rare a design is. */
export type Rarity = (typeof RARITIES)[number];
/** What the rules call a type. */
export type PepemonType = (typeof ELEMENTS)[number];
/** Whether an action card attacks or defends, and whether it is special. */
export type ActionKind = (typeof ACTION_KINDS)[number];
/** What a special card does. */
export type Effect = (typeof EFFECTS)[number];
/** When a special card acts. */
export type Condition = (typeof CONDITIONS)[number];

/** The fewest action cards of a deck. */
export const MIN_DECK_SIZE = 40;
/** The most action cards of a deck. */
export const MAX_DECK_SIZE = 60;
/** After this many turns, both decks are shuffled again. */
export const TURNS_PER_SHUFFLE = 5;
/** The intelligence from which `foeClever` holds. */
export const CLEVER_INTELLIGENCE = 7;

/** A Pepemon's normal or strong attack. */
export interface Move {
  power: number;
  type: PepemonType;
}

/** A Pepemon's stats. */
export interface Pepemon {
  hp: number;
  type: PepemonType;
  intelligence: number;
  speed: number;
  defense: number;
  normal: Move;
  strong: Move;
}

/** A field that the card does not use is left out. */
export interface ActionCard {
  kind: ActionKind;
  effect?: Effect;
  amount?: number;
  when?: Condition;
  type?: PepemonType;
}

/** A catalogue's entry for a Pepemon. */
export interface PepemonDesign {
  name: string;
  rarity: Rarity;
  pepemon: Pepemon;
}

/** A catalogue's entry for an action card. */
export interface ActionDesign {
  name: string;
  rarity: Rarity;
  action: ActionCard;
  /** In a format, the most copies that a deck may hold. Left out, any number. */
  maxCopies?: number;
}

/** What all copies of a card share. Tell the two apart with `"pepemon" in design`. */
export type Design = PepemonDesign | ActionDesign;

/** The most copies of a legal design that one deck may hold. */
export function copiesAllowed(design: Design): number {
  return "pepemon" in design ? 1 : (design.maxCopies ?? MAX_DECK_SIZE);
}

/** What one player brings to a battle. */
export interface Fighter {
  pepemon: Pepemon;
  deck: readonly ActionCard[];
}

/** Player 0 entered first, and player 1 joined last. */
export type Seat = 0 | 1;

/** One value for each seat. */
export type Pair<T> = readonly [T, T];
