import { VoidSigner } from "ethers";
import { InputError } from "../../../core/engine";
import { atLatestBlock, type CardSource, countOf, withSigner } from "../../../core/sdk";
import { MAX_DECK_SIZE } from "../../pepemon/engine";
import { readDesigns } from "../../pepemon/sdk";
import { readBoard, readCheapestOfEach } from "./browse";
import { buyListings, pickListings, planPurchase } from "./buy";
import { readOnSale } from "./seller";

/** The market's listings, as a way to get a deck's missing cards. */
export const listingSource: CardSource = {
  verb: "buy",
  async readOffers(connection, designIds, buyer) {
    if (designIds.length === 0) return [];
    const chain = await atLatestBlock(connection);
    const wanted = (await readBoard(chain, "pepemon")).filter(({ kind }) => designIds.includes(kind));
    if (wanted.length === 0) return [];
    const open = await readCheapestOfEach(chain, wanted, MAX_DECK_SIZE);
    const cheapest = await pickListings(withSigner(chain, new VoidSigner(buyer)), open, open.length);
    const designs = await readDesigns(chain, designIds);
    return cheapest.map(({ cardId, kind, currency, price }) => {
      return {
        id: cardId,
        name: `${designs[kind].name}, listed card ${cardId}`,
        designIds: [kind],
        prices: { [currency]: price },
        stock: 1,
      };
    });
  },
  readOnSale,
  async buy(connection, purchases) {
    const { listings, skipped } = await planPurchase(
      connection,
      "pepemon",
      purchases.map(({ offer }) => Number(offer.id)),
    );
    const isAsPlanned = listings.every(
      (listing, index) => listing.currency === purchases[index].currency && listing.price <= purchases[index].total,
    );
    if (skipped.length > 0 || !isAsPlanned) {
      throw new InputError(
        `${skipped.at(0)?.reason ?? "a listing has become dearer"}. Nothing was paid: make a new plan`,
      );
    }
    const { bought, skipped: late, ...sent } = await buyListings(connection, listings);
    if (late.length === 0) return [sent];
    throw new InputError(
      `${late[0].reason}. You bought ${countOf(bought.length, "other listed card")}: make a new plan for the rest`,
    );
  },
};
