import { useEffect } from "preact/hooks";
import { printable } from "../../../../src/core/formats";
import {
  deckDesignIds,
  deckListOf,
  type Design,
  evenField,
  type FieldDeck,
  FORMATS as SHIPPED_FORMATS,
  illegalCards,
  STANDARD_HOUSE,
} from "../../../../src/modes/pepemon/engine";
import { type HouseList, knownFieldOf, openFormat } from "../../../../src/modes/pepemon/sdk";
import { useSession } from "../../chain/session";
import { allOf, ready, type Task } from "../../lib/use-task";
import { type CatalogueDesign, SHIPPED_DESIGNS, type Starter } from "./contenders";
import { deckCode } from "./deck-code";
import { useChainFormats, useHouseLists } from "./season";
import { useCatalogue } from "./use-catalogue";
import { deckInCode, holdsDesigns, startersOf, useStarters } from "./use-starters";

/** A format, as the builder needs it. */
export interface BuilderFormat {
  /** As the browser remembers it. */
  key: string;
  name: string;
  /** The legal designs, with their limits. */
  designs: readonly Design[];
  /** The starters that a deck is measured against. */
  foes: Starter[];
  /** What the coach measures a deck against. */
  field: { title: string; decks: FieldDeck[] };
}

/** All that a deck can be built from. */
export interface CardPool {
  catalogue: CatalogueDesign[];
  starters: Starter[];
  /** The season's house decks that are not starters too. */
  house: Starter[];
  /** Open comes first. */
  formats: BuilderFormat[];
  season: BuilderFormat;
  /** The chain could not be read, so the missing parts come from the cards that ship with Fairdeck. */
  isFallback?: boolean;
}

interface Rules {
  id: number;
  name: string;
  designs: readonly Design[];
}

const isLegal = (deck: Starter, format: Rules) => illegalCards(deck, format).length === 0;

/** The best decks of an operator's own format are not known, so the coach uses its starter decks instead. */
function builderFormat(
  format: Rules,
  others: Rules[],
  starters: Starter[],
  catalogue: CatalogueDesign[],
): BuilderFormat {
  const legal = starters.filter((starter) => isLegal(starter, format));
  const onlyHere = legal.filter((starter) => !others.some((other) => other !== format && isLegal(starter, other)));
  const foes = [onlyHere, legal].find((decks) => decks.length > 1) ?? (legal.length > 0 ? legal : starters);
  const known = knownFieldOf(format.designs);
  const field = known
    ? { title: "the best decks", decks: known.field }
    : { title: "the starter decks", decks: evenField(foes.map(deckListOf), catalogue) };
  return {
    key: known?.name ?? `format ${format.id}`,
    name: printable(format.name),
    designs: format.designs,
    foes,
    field,
  };
}

function poolOf(
  catalogue: CatalogueDesign[],
  starters: Starter[],
  chosen: { formats: Rules[]; season: Rules },
  lists: Omit<HouseList, "id">[],
): CardPool {
  const formats = chosen.formats.map((format) => builderFormat(format, chosen.formats, starters, catalogue));
  const house = lists.flatMap(({ name, designIds }) => {
    const side = deckCode(designIds);
    const deck = deckInCode(printable(name), side, catalogue);
    const isNew = deck && !starters.some((starter) => starter.name === deck.name);
    return isNew ? { ...deck, side, description: "One of the league's house decks." } : [];
  });
  return { catalogue, starters, house, formats, season: formats[chosen.formats.indexOf(chosen.season)] };
}

/** With no chain: Open, and Standard with its house if the catalogue has those cards. */
function shippedPool(catalogue = SHIPPED_DESIGNS, starters = startersOf(catalogue)): CardPool {
  const open = openFormat(catalogue);
  if (!holdsDesigns(catalogue, SHIPPED_DESIGNS))
    return poolOf(catalogue, starters, { formats: [open], season: open }, []);
  const standard = { id: 1, name: "Standard", designs: SHIPPED_FORMATS.standard.designs };
  const house = STANDARD_HOUSE.map(({ name, deck }) => ({ name, designIds: deckDesignIds(deck) }));
  return poolOf(catalogue, starters, { formats: [open, standard], season: standard }, house);
}

/** A read keeps retrying for a long time. After this delay the page polls too, which finds a dead RPC much sooner. */
const POLL_AFTER_MS = 2000;

/** The deployment's cards and formats. Building and practice need no chain, so without one they are those that ship. */
export function useCardPool(): Task<CardPool> {
  const { network } = useSession();
  const hasChain = network.link?.connection.deployment.pepemon !== undefined;
  const tasks = [useCatalogue(), useStarters(), useChainFormats(), useHouseLists()] as const;
  const onChain = allOf(tasks, (...values) => values);
  const isWaiting = hasChain && onChain.value === undefined;
  useEffect(() => {
    const timer = isWaiting ? setTimeout(network.retry, POLL_AFTER_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isWaiting]);

  if (!hasChain && !network.connecting) return ready(shippedPool());
  if (isWaiting && (onChain.problem ?? network.problem) !== undefined)
    return ready({ ...shippedPool(tasks[0].value, tasks[1].value), isFallback: true });
  return allOf(tasks, poolOf);
}
