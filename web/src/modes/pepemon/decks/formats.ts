import { printable } from "../../../../../src/core/formats";
import {
  deckListOf,
  type Design,
  evenField,
  type FieldDeck,
  FIELDS,
  findNamed,
  FIRST_SET,
  FORMATS as SHIPPED_FORMATS,
  illegalCards,
  SECOND_SET,
} from "../../../../../src/modes/pepemon/engine";
import type { DeckFormat } from "../../../../../src/modes/pepemon/sdk";
import { useSession } from "../../../chain/session";
import { useRead } from "../../../chain/use-read";
import { allOf, ready, type Task } from "../../../lib/use-task";
import { type Listed, type Starter, STARTERS } from "../contenders";
import { FORMATS } from "../reads";
import { useCatalogue } from "../use-catalogue";
import { useStarters } from "../use-starters";

/** A format, as the builder needs it. */
export interface BuilderFormat {
  name: string;
  title: string;
  /** The legal designs, with their limits. */
  designs: readonly Design[];
  /** The starters that a deck is measured against. */
  foes: Starter[];
  /** What the coach measures a deck against, and the designs of those decks. */
  field: { title: string; decks: FieldDeck[]; designs: readonly Design[] };
}

/** All that a deck can be built from. */
export interface CardPool {
  catalogue: Listed[];
  starters: Starter[];
  formats: BuilderFormat[];
}

const startersOf = ({ starters }: typeof FIRST_SET) => STARTERS.filter(({ name }) => findNamed(starters, name));

const holdsAll = (catalogue: readonly Listed[], designs: readonly Design[]) =>
  designs.every(({ name }) => catalogue.some((listed) => listed.name === name));

/** Open, which allows the whole catalogue, and Standard if the catalogue has its cards. */
function shippedPool(catalogue: Listed[]): CardPool {
  const formats = [
    { name: "open", title: "Open", designs: catalogue, foes: startersOf(FIRST_SET) },
    { name: "standard", title: "Standard", designs: SHIPPED_FORMATS.standard.designs, foes: startersOf(SECOND_SET) },
  ] as const;
  return {
    catalogue,
    starters: STARTERS.filter(({ pepemon, cards }) => holdsAll(catalogue, [pepemon, ...cards])),
    formats: formats
      .filter(({ designs }) => holdsAll(catalogue, designs))
      .map((format) => ({
        ...format,
        field: { title: "the best decks", decks: FIELDS[format.name], designs: SHIPPED_FORMATS[format.name].designs },
      })),
  };
}

/** Nobody has solved an operator's own set, so its starters stand in for the best decks. */
function ownPool(catalogue: Listed[], starters: Starter[], onChain: DeckFormat[]): CardPool {
  const open = { id: 0, name: "Open", designs: catalogue };
  const formats = [open, ...onChain.slice(1)].map(({ id, name, designs }) => {
    const legal = starters.filter((starter) => illegalCards(starter, { designs }).length === 0);
    const foes = legal.length > 0 ? legal : starters;
    const used = foes.flatMap(({ pepemon, cards }) => [pepemon, ...cards]);
    const held = [...new Map(used.map((design) => [design.name, design])).values()];
    const field = { title: "the starter decks", decks: evenField(foes.map(deckListOf), held), designs: held };
    return { name: `format ${id}`, title: printable(name), designs, foes, field };
  });
  return { catalogue, starters, formats };
}

export function useCardPool(): Task<CardPool> {
  const [catalogue, starters] = [useCatalogue(), useStarters()];
  const hasOwnFormats = useSession().network.deployment?.pepemon?.formats !== undefined && starters.value?.isOwnSet;
  const formats = useRead(hasOwnFormats ? FORMATS : undefined);
  return allOf([catalogue, starters, hasOwnFormats ? formats : ready<DeckFormat[]>([])], (designs, found, onChain) =>
    found.isOwnSet ? ownPool(designs, found.starters, onChain) : shippedPool(designs),
  );
}
