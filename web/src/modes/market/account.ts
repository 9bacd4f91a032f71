import { printable } from "../../../../src/core/formats";
import type { DeckAtRisk, Sale } from "../../../../src/modes/market/sdk/seller";
import { useSession } from "../../chain/session";
import { useRead } from "../../chain/use-read";
import { countOf } from "../../lib/format";
import { allOf, ready, type Task } from "../../lib/use-task";
import type { Notice } from "../../mode";
import { decksOnSale, MARKET_TOKENS, salesOf } from "./reads";
import { marketHref, useDescribeSale } from "./wording";

/** If the RPC no longer has a sale's event, the seller's count of sales still shows that there was one. */
function saleNotices(
  { count, latest }: { count: number; latest: Sale[] },
  describe: (sale: Sale) => string,
  hasPepemon: boolean,
): Notice[] {
  const told = latest.map((sale) => ({ text: describe(sale), collection: sale.collection }));
  const untold = {
    text: `You have sold a card on the market, and ${countOf(count, "card")} in all.`,
    collection: hasPepemon ? "pepemon" : "demmortal",
  } as const;
  return (told.length === 0 ? [untold] : told).map(({ text, collection }, index) => ({
    id: `sale ${count - index}`,
    text,
    link: { label: "Your sales", href: marketHref(collection) },
    isOver: true,
  }));
}

const deckNotice = ({ id, name, cardIds }: DeckAtRisk): Notice => ({
  id: `deck ${id} needs ${cardIds.join()}`,
  text: `Your deck “${printable(name)}” has ${countOf(cardIds.length, "card")} for sale. It cannot play once one is bought.`,
  link: { label: "Your listings", href: marketHref("pepemon") },
  isOver: false,
});

function useMarketNotices(address: string, enabled: boolean): Task<Notice[]> {
  const hasPepemon = useSession().network.deployment?.pepemon !== undefined;
  const describeSale = useDescribeSale();
  const sales = useRead(salesOf(address), { enabled });
  const hasSold = (sales.value?.count ?? 0) > 0;
  const tokens = useRead(MARKET_TOKENS, { enabled: hasSold });
  const decks = useRead(decksOnSale(address), { enabled: enabled && hasPepemon });
  if (!enabled) return ready([]);
  return allOf([sales, hasSold ? tokens : ready(null), hasPepemon ? decks : ready([])], (sold, units, atRisk) => [
    ...(units ? saleNotices(sold, (sale) => describeSale(sale, units), hasPepemon) : []),
    ...atRisk.map(deckNotice),
  ]);
}

export function useNotices(address: string): Task<Notice[]> {
  return useMarketNotices(address, useSession().network.deployment?.market !== undefined);
}

/** Where Pepemon is deployed, its market gives the notices for every collection. This covers a deployment without it. */
export function useNoticesWithoutPepemon(address: string): Task<Notice[]> {
  const { market, pepemon } = useSession().network.deployment ?? {};
  return useMarketNotices(address, market !== undefined && pepemon === undefined);
}
