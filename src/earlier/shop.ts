import { Contract, type ContractTransaction, Interface } from "ethers";
import { addressesOf, type Connection } from "../core/sdk";
import type { Shop } from "../core/sdk/generated";
import { unlessMissing } from "./missing-functions";

type Packs = Awaited<ReturnType<Shop["sealedPacks"]>>;

const PACK =
  "(uint256 id, address buyer, uint8 status, uint48 ticket, uint16[4] rarityCounts, uint256 settledBlock, uint256 firstCardId, uint16[] designIds)";

const EARLIER_SHOP = new Interface([
  "function buyPacks(uint256 count, uint8 currency) returns (uint256 firstPackId)",
  `function sealedPaidPacks(uint256 count) view returns (${PACK}[] page)`,
]);

function earlierShop(connection: Connection): Contract {
  return new Contract(addressesOf(connection, "pepemon").shop, EARLIER_SHOP, connection.runner);
}

/** The call that buys packs from a shop of release 0.2.0, which has no pack fee. */
export function purchaseWithoutFee(
  connection: Connection,
  count: number,
  currency: number,
): Promise<ContractTransaction> {
  return earlierShop(connection).buyPacks.populateTransaction(count, currency);
}

/**
 * A shop of release 0.3.0 also sold packs that pay their opener nothing, and lists apart the sealed packs that do pay.
 * This gives that list, or undefined for a shop of any other release, in which all packs pay the same.
 */
export function readPaidPacksListedApart(connection: Connection, count: number): Promise<Packs | undefined> {
  return unlessMissing<Packs>(earlierShop(connection).sealedPaidPacks(count));
}
