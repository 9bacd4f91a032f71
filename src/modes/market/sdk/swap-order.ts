// A swap's Seaport order. Only the cards' ids and the amount come from the link: the rest is read from the chain.
import { keccak256, zeroPadValue } from "ethers";
import type { Connection } from "../../../core/sdk";
import type { Swap } from "../formats/swap-link";
import { collectionContract, seaportContract } from "./contracts";
import type { MarketCard, Royalty } from "./look";
import { cardItem, encoded, moneyItem, type Order, orderOf, paymentItems } from "./orders";

export type UnsignedSwap = Omit<Swap, "signature">;

const CARD_STATE = "(address holder, uint32 transfers, uint16 kind, uint16 potl, uint32 unclaimedPieces)";

/** As `Market` computes it. The maker's cards come first. */
export function stateHashOf(taker: string, cards: readonly MarketCard[]): string {
  return cards.reduce(
    (hash, card) => keccak256(encoded(["bytes32", CARD_STATE], [hash, card])),
    zeroPadValue(taker, 32),
  );
}

/** The cards that the money pays for. */
export const boughtIn = ({ money, gives, takes }: Pick<Swap, "money" | "gives" | "takes">) =>
  money === null ? [] : money.payer === "taker" ? gives : takes;

/** The money is shared evenly among the cards that it pays for, and each collection's royalty is taken from its share. */
function readRoyalties(connection: Connection, swap: UnsignedSwap): Promise<Royalty[]> {
  const bought = boughtIn(swap);
  return Promise.all(
    [...new Set(bought.map(({ collection }) => collection))].map(async (collection) => {
      const cards = bought.filter((card) => card.collection === collection);
      const share = ((swap.money?.amount ?? 0n) * BigInt(cards.length)) / BigInt(bought.length);
      const [receiver, amount] = await collectionContract(connection, collection).royaltyInfo(cards[0].id, share);
      return { receiver, amount };
    }),
  );
}

/** Where the maker pays, the taker gets the whole amount and passes the royalty on, in the same transaction. */
export async function readSwapOrder(
  connection: Connection,
  swap: UnsignedSwap,
): Promise<{ order: Order; royalty: bigint }> {
  const { maker, gives, takes, money } = swap;
  const royalties = await readRoyalties(connection, swap);
  const royalty = royalties.reduce((sum, { amount }) => sum + amount, 0n);
  const toMaker = { receiver: maker, amount: money?.payer === "taker" ? money.amount - royalty : 0n };
  const order = orderOf(connection, {
    offerer: maker,
    offer: [
      ...gives.map((card) => cardItem(connection, card)),
      ...(money?.payer === "maker" ? [moneyItem(connection, money.currency, money.amount)] : []),
    ],
    consideration: [
      ...takes.map((card) => ({ ...cardItem(connection, card), recipient: maker })),
      ...(money ? paymentItems(connection, money.currency, [toMaker, ...royalties]) : []),
    ],
    endTime: swap.endTime,
    zoneHash: swap.stateHash,
    salt: BigInt(swap.salt),
    counter: await seaportContract(connection).getCounter(maker),
  });
  return { order, royalty };
}
