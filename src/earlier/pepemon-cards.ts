// Release 0.2.0's cards have no index of holders.
import type { PepemonCards } from "../core/sdk/generated";
import { pagesOf } from "../core/sdk/paging";

const IDS_PER_PAGE = 2000;

export async function searchAllCards(cards: PepemonCards, holder: string) {
  const [supply, balance] = [Number(await cards.totalSupply()), Number(await cards.balanceOf(holder))];
  const held = [];
  // From the newest ids down, since a newcomer's cards are all there.
  for (const { offset, count } of pagesOf(supply, IDS_PER_PAGE, "newest")) {
    if (held.length >= balance) break;
    held.unshift(...(await cards.cardsOf(holder, offset + 1, count)));
  }
  return held;
}
