import { type CardSource, readHeader, type Sent } from "../../../core/sdk";
import { type Currency, readCardPrices, readDesigns, readKits } from "../../pepemon/sdk";
import { buyKit } from "./shop";
import { craftCards } from "./workshop";

const sentOf = ({ hash, blockNumber, gasUsed }: Sent): Sent => ({ hash, blockNumber, gasUsed });

export const kitSource: CardSource = {
  verb: "buy",
  async readOffers(connection) {
    const [kits, { timestamp }] = await Promise.all([readKits(connection), readHeader(connection, "latest")]);
    return kits
      .filter(({ saleStart }) => saleStart <= timestamp)
      .map(({ id, name, designIds, price }) => ({ id, name: `${name} kit`, designIds, prices: price }));
  },
  async buy(connection, purchases) {
    const transactions: Sent[] = [];
    for (const { offer, count, currency } of purchases) {
      for (let i = 0; i < count; i++)
        transactions.push(sentOf(await buyKit(connection, offer.id, currency as Currency)));
    }
    return transactions;
  },
};

export const craftSource: CardSource = {
  verb: "craft",
  async readOffers(connection, designIds) {
    const [prices, designs] = await Promise.all([readCardPrices(connection), readDesigns(connection, designIds)]);
    if (prices === null) return [];
    return designIds.map((id) => {
      const { name, rarity } = designs[id];
      return { id, name, designIds: [id], prices: { coin: prices.craft[rarity] } };
    });
  },
  async buy(connection, purchases) {
    const designIds = purchases.flatMap(({ offer, count }) => Array<number>(count).fill(offer.designIds[0]));
    return [sentOf(await craftCards(connection, designIds))];
  },
};
