import { breaks, type Mutant } from "./mutant";

const GUARD_TEST = "test/contracts/market/guard.test.ts";
const TRADING_TEST = "test/sdk/market/trading.test.ts";
const SWAPS_TEST = "test/sdk/market/swaps.test.ts";

export const mutants: Mutant[] = [
  ...breaks("contracts/market/Market.sol", GUARD_TEST, [
    ["anyone ends a listing as sold", "require(msg.sender == SEAPORT, CallerIsNotSeaport(msg.sender));", ""],
    ["an order at an old price is filled", "order.zoneHash == listing.zoneHash(royaltyReceiver, royalty)", "true"],
    ["a buyer gets a card with other POTL", "card.potl == potl && ", ""],
    ["a buyer gets a card without its piece", " && card.unclaimedPieces == unclaimedPieces", ""],
  ]),
  ...breaks("contracts/market/Market.sol", SWAPS_TEST, [
    ["a swap ignores its taker and its cards' state", "require(order.zoneHash == hash, SwapIsNotAsOffered());", ""],
  ]),
  ...breaks("contracts/market/Board.sol", GUARD_TEST, [
    ["a listing revives when its card returns", " || transfers != listing.transfers()", ""],
    ["a listing outlives an upgrade or the reveal", "card.kind != listing.kind() || ", ""],
    [
      "a revoked approval fails a whole purchase",
      "if (!_isApproved(collection, card.holder)) return Obstacle.NotApproved;",
      "",
    ],
    ["a listing has an unknown currency", "require(listing.currency() <= 1, UnknownCurrency());", ""],
    ["a stranger cancels a listing", "holder == msg.sender || hasEnded", "true"],
  ]),
  ...breaks("contracts/demmortal/DemmortalCards.sol", GUARD_TEST, [
    ["a card's count of transfers stops at 14 bits", "++_laterTransfers[id]", "_laterTransfers[id]"],
  ]),
  ...breaks("src/modes/market/sdk/buy.ts", TRADING_TEST, [
    ["a seller who refuses a real payment is not passed over", "refusers.add(seller)", "refusers.size"],
  ]),
  ...breaks("src/modes/market/sdk/allowance.ts", "test/sdk/market/swaps.test.ts", [
    ["a payment spends the allowance of an open swap", "allowed + amount", "amount"],
  ]),
  ...breaks("src/modes/market/sdk/offering.ts", TRADING_TEST, [
    ["a new approval revives old listings", 'obstacle === "notApproved"', 'obstacle === "expired"'],
  ]),
];
