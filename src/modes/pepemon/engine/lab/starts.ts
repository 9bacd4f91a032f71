// Starting decks for the search. It finds only a local optimum, so it is started from several kinds of deck.
import { type ActionCard, type Design, MIN_DECK_SIZE, type PepemonDesign } from "../cards";

type Theme = (card: ActionCard) => boolean;

const attacks: Theme = ({ kind }) => kind === "offense" || kind === "specialOffense";
const countsPlain: Theme = ({ effect }) => effect === "perCard" || effect === "double";

/**
 * Combo decks. They win only with all their parts in place, so the search never reaches them from another kind of deck.
 */
const DISTANT_THEMES: Theme[] = [
  (card) => card.kind === "offense" || (attacks(card) && countsPlain(card)),
  (card) =>
    card.kind === "defense" ||
    (!attacks(card) && countsPlain(card)) ||
    (card.when === "wounded" && (!attacks(card) || card.effect === "grow")),
  (card) => card.effect === "strong" || (attacks(card) && card.when === "strongMove"),
];
const THEMES: Theme[] = [
  ...DISTANT_THEMES,
  attacks,
  (card) => !attacks(card),
  (card) => card.effect === "grow" || card.effect === "sustain",
  (card) => card.effect === "grow" || (!attacks(card) && card.when === undefined),
  (card) => card.when === "wounded",
  (card) => card.when === "first",
];

/** Plain cards get more weight, because `perCard` and `double` cards depend on them. */
const weightOf = ({ effect }: ActionCard) => MIN_DECK_SIZE / (effect === undefined ? 3 : 8);

const startsOf = (themes: Theme[], designs: readonly Design[]) =>
  themes.map((fits) =>
    designs.map((design) => ("action" in design && fits(design.action) ? weightOf(design.action) : 0)),
  );

/** One start for each kind of deck. */
export const themedStarts = (designs: readonly Design[]) => startsOf(THEMES, designs);
export const distantStarts = (designs: readonly Design[]) => startsOf(DISTANT_THEMES, designs);

/** Each start without the attack cards of types that the Pepemon has no move of, and again with those of its own types. */
export function fittedStarts(starts: readonly number[][], pepemon: number, designs: readonly Design[]): number[][] {
  const { normal, strong } = (designs[pepemon] as PepemonDesign).pepemon;
  const types = designs.map((design) =>
    "action" in design && attacks(design.action) && design.action.when === "moveType" ? design.action.type : undefined,
  );
  const isOwn = types.map((type) => type === normal.type || type === strong.type);
  const usable = starts.map((start) =>
    start.map((weight, design) => (types[design] && !isOwn[design] ? -MIN_DECK_SIZE : weight)),
  );
  if (!isOwn.includes(true)) return usable;
  return [
    ...usable,
    ...usable.map((start) =>
      start.map((weight, design) => (isOwn[design] ? Math.max(weight, MIN_DECK_SIZE / 5) : weight)),
    ),
  ];
}
