import { nameOf } from "../../../core/sdk";
import {
  ACTION_KINDS,
  type ActionCard,
  CONDITIONS,
  type Design,
  EFFECTS,
  ELEMENTS,
  type Move,
  type Pepemon,
  RARITIES,
} from "../engine";

// The structs of contracts/pepemon/PepemonTypes.sol. ethers takes numbers and gives bigints.
/** A move in the contracts' numbers. */
export interface MoveFields<N = number> {
  power: N;
  element: N;
}

/** A Pepemon in the contracts' numbers. */
export interface PepemonFields<N = number> {
  hp: N;
  element: N;
  intelligence: N;
  speed: N;
  defense: N;
  normal: MoveFields<N>;
  strong: MoveFields<N>;
}

/** An action card in the contracts' numbers. */
export interface ActionFields<N = number> {
  kind: N;
  effect: N;
  amount: N;
  when: N;
  element: N;
}

/** A design in the contracts' numbers. `isPepemon` says which half counts. */
export interface DesignFields<N = number> {
  name: string;
  rarity: N;
  isPepemon: boolean;
  pepemon: PepemonFields<N>;
  action: ActionFields<N>;
}

type Whole = number | bigint;

// In Solidity, 0 is `Effect.None` and `Condition.Always`.
const EFFECT_CODES = [undefined, ...EFFECTS];
const CONDITION_CODES = [undefined, ...CONDITIONS];

const NO_MOVE = { power: 0, element: 0 };
const NO_PEPEMON = { hp: 0, element: 0, intelligence: 0, speed: 0, defense: 0, normal: NO_MOVE, strong: NO_MOVE };
const NO_ACTION = { kind: 0, effect: 0, amount: 0, when: 0, element: 0 };

/** A Pepemon as the contracts take it. */
export function pepemonToStruct({ type, normal, strong, hp, intelligence, speed, defense }: Pepemon): PepemonFields {
  const move = ({ power, type }: Move) => ({ power, element: ELEMENTS.indexOf(type) });
  const element = ELEMENTS.indexOf(type);
  return { hp, element, intelligence, speed, defense, normal: move(normal), strong: move(strong) };
}

/** An action card as the contracts take it. */
export function actionToStruct({ kind, effect, amount = 0, when, type = "normal" }: ActionCard): ActionFields {
  return {
    kind: ACTION_KINDS.indexOf(kind),
    effect: EFFECT_CODES.indexOf(effect),
    amount,
    when: CONDITION_CODES.indexOf(when),
    element: ELEMENTS.indexOf(type),
  };
}

/** A design as the catalogue takes it. */
export function designToStruct(design: Design): DesignFields {
  const common = { name: design.name, rarity: RARITIES.indexOf(design.rarity) };
  return "pepemon" in design
    ? { ...common, isPepemon: true, pepemon: pepemonToStruct(design.pepemon), action: NO_ACTION }
    : { ...common, isPepemon: false, pepemon: NO_PEPEMON, action: actionToStruct(design.action) };
}

function pepemonFromStruct(struct: PepemonFields<Whole>): Pepemon {
  const move = ({ power, element }: MoveFields<Whole>) => ({
    power: Number(power),
    type: nameOf(ELEMENTS, element),
  });
  return {
    hp: Number(struct.hp),
    type: nameOf(ELEMENTS, struct.element),
    intelligence: Number(struct.intelligence),
    speed: Number(struct.speed),
    defense: Number(struct.defense),
    normal: move(struct.normal),
    strong: move(struct.strong),
  };
}

function actionFromStruct(struct: ActionFields<Whole>): ActionCard {
  const card: ActionCard = { kind: nameOf(ACTION_KINDS, struct.kind) };
  const effect = nameOf(EFFECT_CODES, struct.effect);
  const when = nameOf(CONDITION_CODES, struct.when);
  if (effect) card.effect = effect;
  if (struct.amount > 0) card.amount = Number(struct.amount);
  if (when) card.when = when;
  if (when === "foeType" || when === "moveType") card.type = nameOf(ELEMENTS, struct.element);
  return card;
}

/** A design from the catalogue, as the engine takes it. */
export function designFromStruct(struct: DesignFields<Whole>): Design {
  const common = { name: struct.name, rarity: nameOf(RARITIES, struct.rarity) };
  return struct.isPepemon
    ? { ...common, pepemon: pepemonFromStruct(struct.pepemon) }
    : { ...common, action: actionFromStruct(struct.action) };
}
