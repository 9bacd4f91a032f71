// Each list is in the order of its Solidity enum.
export const RARITIES = ["common", "rare", "epic", "legendary"] as const;
export const ELEMENTS = ["normal", "fire", "water", "plant", "electric", "earth", "air", "ghost", "poison"] as const;
export const ACTION_KINDS = ["offense", "defense", "specialOffense", "specialDefense"] as const;
export const EFFECTS = ["strong", "add", "perCard", "double"] as const;
export const CONDITIONS = ["wounded", "first", "foeBare", "foeClever", "foeType", "strongMove", "moveType"] as const;

export type Rarity = (typeof RARITIES)[number];
/** What the rules call a type. */
export type PepemonType = (typeof ELEMENTS)[number];
export type ActionKind = (typeof ACTION_KINDS)[number];
export type Effect = (typeof EFFECTS)[number];
export type Condition = (typeof CONDITIONS)[number];

export const MIN_DECK_SIZE = 40;
export const MAX_DECK_SIZE = 60;
export const TURNS_PER_SHUFFLE = 5;
/** The intelligence from which `foeClever` holds. */
export const CLEVER_INTELLIGENCE = 7;

export interface Move {
  power: number;
  type: PepemonType;
}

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

export interface PepemonDesign {
  name: string;
  rarity: Rarity;
  pepemon: Pepemon;
}

export interface ActionDesign {
  name: string;
  rarity: Rarity;
  action: ActionCard;
}

/** What all copies of a card share. Tell the two apart with `"pepemon" in design`. */
export type Design = PepemonDesign | ActionDesign;

/** What one player brings to a battle. */
export interface Fighter {
  pepemon: Pepemon;
  deck: readonly ActionCard[];
}

/** Player 0 entered first, and player 1 joined last. */
export type Seat = 0 | 1;

/** One value for each seat. */
export type Pair<T> = readonly [T, T];
