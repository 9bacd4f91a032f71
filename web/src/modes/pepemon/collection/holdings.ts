import { findSpares } from "../../../../../src/modes/pepemon/engine";
import type { DeckFormat, PepemonCard } from "../../../../../src/modes/pepemon/sdk";
import { useRead } from "../../../chain/use-read";
import { allOf, ready, type Task } from "../../../lib/use-task";
import type { CatalogueDesign } from "../contenders";
import { limitIn } from "../legality";
import { cardsOf, deckCardsOf } from "../reads";
import { useChainFormats } from "../season";
import { useCatalogue } from "../use-catalogue";

/** One design, and what an account has of it. */
export interface Holding {
  design: CatalogueDesign;
  held: PepemonCard[];
  spares: PepemonCard[];
  /** The most copies that the season's format allows. */
  limit: number;
  /** How many copies the account lacks of that limit. */
  missingCopies: number;
}

export interface Collection {
  format: DeckFormat;
  /** One for each design of the catalogue. */
  holdings: Holding[];
}

/** With no account, nothing is held. */
export function useCollection(address: string | undefined): Task<Collection> {
  const cards = useRead(address ? cardsOf(address) : undefined);
  const saved = useRead(address ? deckCardsOf(address) : undefined);
  const catalogue = useCatalogue(cards.value?.map(({ designId }) => designId));
  const tasks = [catalogue, useChainFormats(), address ? cards : ready([]), address ? saved : ready([])] as const;
  return allOf(tasks, (designs, { season: format, planned }, all, decks) => {
    const allSpares = findSpares<PepemonCard>(all, { decks, format, plannedFormat: planned });
    const holdings = designs.map((design) => {
      const [held, spares] = [all, allSpares].map((some) => some.filter(({ designId }) => designId === design.id));
      const limit = limitIn(format, design);
      return { design, held, spares, limit, missingCopies: Math.max(0, limit - held.length) };
    });
    return { format, holdings };
  });
}
