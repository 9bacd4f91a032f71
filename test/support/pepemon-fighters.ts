import {
  ACTION_KINDS,
  type ActionCard,
  CONDITIONS,
  type Effect,
  EFFECTS,
  ELEMENTS,
  type Fighter,
  type Pair,
  type Pepemon,
} from "../../src/entries/engine";
import type { Seeded } from "./seeded";

export const copies = (count: number, card: ActionCard): ActionCard[] => Array<ActionCard>(count).fill(card);

export const hasAmount = (effect: Effect) => ["add", "perCard", "sustain", "grow"].includes(effect);

const plainCards = (kind: "offense" | "defense") => [
  ...copies(7, { kind, amount: 3 }),
  ...copies(7, { kind, amount: 4 }),
  ...copies(6, { kind, amount: 5 }),
];

function duellist(speed: number): Fighter {
  const moves = { normal: { power: 10, type: "normal" }, strong: { power: 20, type: "normal" } } as const;
  return {
    pepemon: { hp: 100, type: "normal", intelligence: 6, speed, defense: 8, ...moves },
    deck: [
      ...plainCards("offense"),
      ...plainCards("defense"),
      ...copies(5, { kind: "specialOffense", effect: "strong" }),
      ...copies(5, { kind: "specialDefense", effect: "add", amount: 8 }),
    ],
  };
}

/** The duel that the gas budgets are set for. */
export const REFERENCE_DUEL: Pair<Fighter> = [duellist(10), duellist(8)];

export function withStats(fighter: Fighter, stats: Partial<Pepemon>): Fighter {
  return { ...fighter, pepemon: { ...fighter.pepemon, ...stats } };
}

function randomAction(
  random: Seeded,
  plainShare: number,
  effects: readonly Effect[],
  amount: () => number,
): ActionCard {
  if (random.int(1, 100) <= plainShare) return { kind: random.oneOf(ACTION_KINDS.slice(0, 2)), amount: amount() };
  const effect = random.oneOf(effects);
  const card: ActionCard = {
    kind: effect === "strong" || effect === "pierce" ? "specialOffense" : random.oneOf(ACTION_KINDS.slice(2)),
    effect,
  };
  if (hasAmount(effect)) card.amount = amount();
  const conditions = CONDITIONS.filter((when) => effect !== "strong" || (when !== "strongMove" && when !== "moveType"));
  const when = random.oneOf([undefined, ...conditions]);
  if (when) card.when = when;
  if (when === "foeType" || when === "moveType") card.type = randomType(random);
  return card;
}

/** Mostly one of two types, so that the cards which name a type often meet it. */
function randomType(random: Seeded) {
  return random.oneOf(random.int(0, 2) === 0 ? ELEMENTS : (["normal", "poison"] as const));
}

/** Any legal fighter, with extreme numbers and equal speeds far more often than by pure chance. */
export function randomFighter(random: Seeded): Fighter {
  const huge = random.int(0, 4) === 0;
  const stat = (usualMax: number) => (huge ? random.oneOf([0, 255, random.int(0, 255)]) : random.int(0, usualMax));
  const amount = () => (huge ? random.oneOf([63, random.int(1, 63)]) : random.int(1, 8));
  const move = () => ({ power: stat(30), type: randomType(random) });
  const plainShare = random.oneOf([10, 40, 70]);
  // A battle takes another path when neither deck has a lasting card.
  const effects = random.oneOf([EFFECTS, EFFECTS.slice(0, EFFECTS.indexOf("sustain"))]);
  const designs = Array.from({ length: random.oneOf([2, 8, 20, 60]) }, () =>
    randomAction(random, plainShare, effects, amount),
  );
  return {
    pepemon: {
      hp: random.int(1, huge ? 500 : 90),
      type: randomType(random),
      intelligence: random.oneOf([random.int(1, 8), random.int(6, 8)]),
      speed: random.oneOf([5, 5, random.int(0, 255)]),
      defense: stat(10),
      normal: move(),
      strong: move(),
    },
    deck: Array.from({ length: random.int(40, 60) }, () => random.oneOf(designs)),
  };
}
