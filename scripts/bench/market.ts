import { ethers } from "hardhat";
import * as sdk from "../../src/entries/sdk";
import { packListing } from "../../src/modes/market/formats/listing";
import { purchaseCall } from "../../src/modes/market/sdk/buy";
import { listingOrder } from "../../src/modes/market/sdk/orders";
import { deployMarket, type MarketStage, PRICE } from "../../test/support/market";
import { costOf, type Measurement, totalOf } from "./measure";

const COUNT = 20;
/** As far apart as one spare from each of twenty packs, so that no two share a storage slot. */
const ID_STEP = 8;

type Signer = MarketStage["seller"];

/** The two transactions of `listCards`. */
async function costOfListing(stage: MarketStage, seller: Signer, request: Omit<sdk.SaleRequest, "price">) {
  const connection = await stage.as(seller);
  const { listings } = await sdk.planSale(connection, { ...request, price: PRICE });
  const orders = listings.map((listing) => ({ parameters: listingOrder(connection, listing), signature: "0x" }));
  const validation = await costOf(stage.seaport.connect(seller).getFunction("validate")(orders));
  return {
    listings,
    cost: totalOf([validation, await costOf(stage.market.connect(seller).list(listings.map(packListing)))]),
  };
}

async function costOfBuying({ as }: MarketStage, buyer: Signer, listings: sdk.Listing[]) {
  return costOf(buyer.sendTransaction(await purchaseCall(await as(buyer), listings)));
}

async function benchPepemon(stage: MarketStage): Promise<Measurement[]> {
  const { seller, buyer, pepemon, seaport } = stage;
  const ids = await stage.mint(
    seller,
    Array.from({ length: COUNT * ID_STEP }, (_, i) => 1 + (i % 7)),
  );
  await stage.mint(buyer, [1]);
  await pepemon.connect(seller).setApprovalForAll(seaport, true);
  const cardIds = ids.filter((_, i) => i % ID_STEP === 0);
  const { listings, cost } = await costOfListing(stage, seller, { collection: "pepemon", cardIds });
  const note = "scattered Pepemon cards that have never moved";
  return [
    { kind: "budget", key: "marketList20", ...cost, note: `${note}; both transactions` },
    {
      kind: "budget",
      key: "marketBuy20",
      ...(await costOfBuying(stage, buyer, listings)),
      note: `${note}, of one seller`,
    },
  ];
}

/** A new holder also pays for an account number, and a Smith for the count of its unclaimed pieces. */
async function benchDemmortal(stage: MarketStage): Promise<Measurement[]> {
  const { game } = stage;
  const [[plain, secondPlain], [smith]] = [game.idsOf("plain"), game.idsOf("smith")];
  const newcomers = (await ethers.getSigners()).slice(20);
  await game.drops.openDrop("Embers");
  async function costOfOne(id: number, buyer: Signer) {
    return costOfBuying(
      stage,
      buyer,
      await stage.list(await game.holderOf(id), { collection: "demmortal", cardIds: [id] }),
    );
  }
  return [
    { kind: "growth", label: "buying a listed Plain card as a new holder", ...(await costOfOne(plain, newcomers[0])) },
    { kind: "growth", label: "buying a second listed Plain card", ...(await costOfOne(secondPlain, newcomers[0])) },
    { kind: "budget", key: "marketBuy1", ...(await costOfOne(smith, newcomers[1])), note: "a Smith, as a new holder" },
  ];
}

export async function benchMarket(): Promise<Measurement[]> {
  const stage = await deployMarket();
  return [...(await benchPepemon(stage)), ...(await benchDemmortal(stage))];
}
