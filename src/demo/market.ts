import { parseEther } from "ethers";
import { accountOf, type Connection } from "../core/sdk";
import { readDemmortalCardsOf } from "../modes/demmortal/sdk";
import { buyListings, findCheapest, listCards, planSale, type SaleRequest, totalOf } from "../modes/market/sdk";
import { FIRST_SET } from "../modes/pepemon/engine";
import { readPepemonCardsOf } from "../modes/pepemon/sdk";
import { buyKit } from "../modes/shop/sdk";
import type { Act, Stage } from "./stage";

const PEPEMON_PRICE = { eth: parseEther("0.002"), ppdex: parseEther("0.5") };
const DEMMORTAL_PRICE = parseEther("0.02");
const LISTED_OF_EACH = 4;

async function sell(seller: Connection, request: SaleRequest) {
  const plan = await planSale(seller, request);
  await listCards(seller, plan);
  return plan.listings;
}

/** The rival lists spare cards and buys a holder's card, and the newcomer buys from the rival. The rest stays for sale. */
export async function playMarket(stage: Stage): Promise<Act> {
  const { amount, step } = stage.narrator;
  const [rival, newcomer, holder] = [stage.as("rival"), stage.as("newcomer"), stage.as("holderA")];
  step("Trading cards on the market");
  // A second copy of the kit that the rival plays, so that no sale breaks the rival's deck.
  const { cardIds } = await buyKit(rival, FIRST_SET.starters[1].name);
  const spares = (await readPepemonCardsOf(rival, await accountOf(rival))).filter(({ id }) => cardIds.includes(id));
  const oneOfEach = [...new Map(spares.map((card) => [card.designId, card])).values()];
  const [forEther, forPpdex] = [0, 1].map((part) =>
    oneOfEach.slice(part * LISTED_OF_EACH, (part + 1) * LISTED_OF_EACH),
  );
  const offer = (cards: typeof spares, currency: "eth" | "ppdex") =>
    sell(rival, {
      collection: "pepemon",
      cardIds: cards.map(({ id }) => id),
      currency,
      price: PEPEMON_PRICE[currency],
    });
  await offer(forEther, "eth");
  await offer(forPpdex, "ppdex");
  const [, { designId, design }] = forEther;
  const { bought } = await buyListings(newcomer, await findCheapest(newcomer, { designId, count: 1 }));

  const held = (await readDemmortalCardsOf(holder, await accountOf(holder))).slice(0, 2 * LISTED_OF_EACH);
  const [first] = await sell(holder, {
    collection: "demmortal",
    cardIds: held.map(({ id }) => id),
    price: DEMMORTAL_PRICE,
  });
  await buyListings(rival, [first]);
  return {
    lines: [
      `On the market, the newcomer buys ${design.name} for ${amount(totalOf(bought, "eth"))}, and the rival buys Demmortal card #${first.cardId} for ${amount(first.price)}.`,
    ],
    checks: [],
  };
}
