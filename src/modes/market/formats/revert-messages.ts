import { eth, type RevertMessages, time } from "../../../core/formats/revert-messages";
import { OBSTACLE_TEXTS, OBSTACLES } from "./obstacles";

const badSignature = () => "the order's signature is not its maker's";

const SEAPORT: RevertMessages = {
  BadContractSignature: badSignature,
  BadSignatureV: badSignature,
  InvalidSignature: badSignature,
  InvalidSigner: badSignature,
  InvalidTime: ({ endTime }) => `the offer ended at ${time(endTime)}`,
  NativeTokenTransferGenericFailure: ({ account, amount }) => `${account} refuses its payment of ${eth(amount)}`,
  NoSpecifiedOrdersAvailable: () =>
    "none of these cards can be bought as shown any more, so no price was paid: they were sold, changed or withdrawn",
  OrderAlreadyFilled: () => "this trade has already been made",
  OrderIsCancelled: () => "the offer's maker has cancelled it",
};

export const reverts: RevertMessages = {
  ...SEAPORT,
  CallerIsNotSeaport: ({ caller }) => `only Seaport can ask the market to allow a trade, and ${caller} is not Seaport`,
  CardIsNotAsShown: ({ cardId }) =>
    `the POTL or the unclaimed pieces of card ${cardId} have changed since it was shown`,
  CollectionNotTraded: () => "this market does not trade that collection",
  ListingPriceIsZero: () => "a listing's price must be above zero",
  ListingUnavailable: ({ cardId, obstacle }) => `card ${cardId} ${OBSTACLE_TEXTS[OBSTACLES[Number(obstacle)]]}`,
  NotTheSeller: ({ cardId, account }) =>
    `${account} does not hold card ${cardId}, so it cannot sell it or end its listing`,
  UnknownCurrency: () => "a listing must be priced in ETH or in the shop's token",
  OnlyPepemonSellsForPpdex: () => "the lottery's cards and craft pieces are sold for ETH only",
  OrderIsOutdated: ({ cardId }) => `the listing of card ${cardId}, or its royalty, has changed since it was shown`,
  SwapIsNotAsOffered: () => "this swap is for another account, or one of its cards has moved or changed",
};
