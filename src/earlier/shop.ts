// The shops of releases 0.2.0 and 0.3.0 sell one pack, drawn from the whole catalogue. They have no times of sale, and
// neither scrap nor craft.
import { Contract, type ContractTransaction, Interface } from "ethers";
import type { Deployment } from "../core/formats";
import { addressesOf, type Connection } from "../core/sdk";
import type { Shop } from "../core/sdk/generated";
import { unlessMissing } from "./missing-functions";

type Packs = Awaited<ReturnType<Shop["sealedPacks"]>>;

const PACK =
  "(uint256 id, address buyer, uint8 status, uint48 ticket, uint16[4] rarityCounts, uint256 settledBlock, uint256 firstCardId, uint16[] designIds)";

const ABI = new Interface([
  "function addKit(string name, uint16[] designIds)",
  "function buyPacks(uint256 count, uint8 currency)",
  "function buyPacksWithFee(uint256 count, uint8 currency) payable",
  "function fixedCommons() view returns (uint16[])",
  "function kits(uint256, uint256) view returns ((string name, (uint128 ppdex, uint128 coin) price, uint16[] designIds)[])",
  `function pack(uint256) view returns (${PACK})`,
  `function packs(uint256, uint256) view returns (${PACK}[])`,
  `function packsOf(address, uint256, uint256) view returns (${PACK}[])`,
  `function sealedPacks(uint256) view returns (${PACK}[])`,
  `function sealedPaidPacks(uint256) view returns (${PACK}[])`,
  // Only today's shop has this one.
  "function FORMATS() view returns (address)",
]);

const isEarlier = new WeakMap<Deployment, boolean>();

/** The deployment's shop if it is of release 0.2.0 or 0.3.0. */
export async function earlierShop(connection: Connection): Promise<Contract | undefined> {
  const { deployment, runner } = connection;
  if (isEarlier.get(deployment) === false) return undefined;
  const shop = new Contract(addressesOf(connection, "pepemon").shop, ABI, runner);
  if (!isEarlier.has(deployment)) isEarlier.set(deployment, (await unlessMissing(shop.FORMATS())) === undefined);
  return isEarlier.get(deployment) ? shop : undefined;
}

/** The call that buys packs from an earlier shop. A shop of release 0.2.0 has no `fee`. */
export function earlierPackPurchase(
  shop: Contract,
  count: number,
  currency: number,
  fee: bigint | undefined,
): Promise<ContractTransaction> {
  if (fee === undefined) return shop.buyPacks.populateTransaction(count, currency);
  return shop.buyPacksWithFee.populateTransaction(count, currency, { value: BigInt(count) * fee });
}

/**
 * A shop of release 0.3.0 also sold packs that pay their opener nothing, and has a separate list of the sealed packs
 * that do pay. This gives that list, or undefined for a shop of any other release, in which all packs pay the same.
 */
export async function readPaidPacksListedApart(connection: Connection, count: number): Promise<Packs | undefined> {
  const shop = await earlierShop(connection);
  return shop && unlessMissing<Packs>(shop.sealedPaidPacks(count));
}
