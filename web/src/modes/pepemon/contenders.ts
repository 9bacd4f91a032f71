import {
  type ActionDesign,
  ALL_CARDS,
  deckDesignIds,
  type Design,
  type Fighter,
  type PepemonDesign,
} from "../../../../src/modes/pepemon/engine";

/** A design with its id in the catalogue. */
export type CatalogueDesign<D extends Design = Design> = D & { id: number };

/** One side of a battle, as the page shows it. */
export interface Contender {
  /** The deck's name. */
  name: string;
  /** The address of its player, in a battle on chain. */
  player?: string;
  pepemon: CatalogueDesign<PepemonDesign>;
  /** One entry for each card, in the order that the battle's hands refer to. */
  cards: CatalogueDesign<ActionDesign>[];
}

export const SHIPPED_DESIGNS: CatalogueDesign[] = ALL_CARDS.designs.map((design, index) => ({
  ...design,
  id: index + 1,
}));

export const isPepemon = (design: CatalogueDesign): design is CatalogueDesign<PepemonDesign> => "pepemon" in design;
export const isAction = (design: CatalogueDesign): design is CatalogueDesign<ActionDesign> => "action" in design;

/** Undefined if the designs hold no Pepemon. */
export function contenderOf(name: string, designs: readonly CatalogueDesign[]): Contender | undefined {
  const pepemon = designs.find(isPepemon);
  return pepemon && { name, pepemon, cards: designs.filter(isAction) };
}

/** `side` is what stands for it in a practice battle's link. */
export type Starter = Contender & { description: string; side: string };

export const STARTERS: Starter[] = ALL_CARDS.starters.map((starter) => {
  const designs = deckDesignIds(starter).map((id) => SHIPPED_DESIGNS[id - 1]);
  return { ...(contenderOf(starter.name, designs) as Contender), description: starter.description, side: starter.name };
});

export function fighterIn({ pepemon, cards }: Contender): Fighter {
  return { pepemon: pepemon.pepemon, deck: cards.map(({ action }) => action) };
}
