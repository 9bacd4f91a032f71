import { time } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { ethers } from "hardhat";
import { FIRST_SET } from "../../../src/entries/engine";
import * as sdk from "../../../src/entries/sdk";
import { packListing } from "../../../src/modes/market/formats/listing";
import { listingOrder } from "../../../src/modes/market/sdk/orders";
import { serveChain } from "../../support/chain";
import { LONG_TIMEOUT_MS } from "../../support/effort";
import { deployMarketFor, PRICE, royaltyOn } from "../../support/market";

/** A tenth of the listings each. All the dead ones are cheaper than every live one. */
const FATES = [
  "live",
  "expired",
  "expired",
  "expired",
  "cancelled",
  "cancelled",
  "moved",
  "scrapped",
  "revoked",
  "revoked",
] as const;
const BATCH = 100;
const DESIGNS = FIRST_SET.designs.length;

type Stage = Awaited<ReturnType<typeof deployMarketFor>>;

/** Adds a batch of listings for each fate, from a seller of its own. */
async function addThousand({
  market,
  seaport,
  pepemon,
  mint,
  scrap,
  as,
  artist,
  rival,
}: Stage): Promise<sdk.Listing[]> {
  const [signers, live] = [await ethers.getSigners(), [] as sdk.Listing[]];
  for (const [index, fate] of FATES.entries()) {
    const seller = signers[10 + index];
    const ids = await mint(
      seller,
      Array.from({ length: BATCH }, (_, i) => 1 + (i % DESIGNS)),
    );
    const endTime = (await time.latest()) + (fate === "expired" ? 5 : 1_000_000);
    const listings = ids.map((id, i) => {
      const price = fate === "live" ? PRICE + BigInt((id * 7919) % 10_007) : 1000n;
      const terms = {
        collection: "pepemon",
        cardId: id,
        transfers: 0,
        kind: 1 + (i % DESIGNS),
        currency: "eth",
        endTime,
        price,
      };
      const order = {
        seller: seller.address,
        royalty: { receiver: artist.address, amount: royaltyOn(price) },
        counter: 0n,
      };
      return { ...terms, ...order, card: { collection: "pepemon", id } } as sdk.Listing;
    });
    await pepemon.connect(seller).setApprovalForAll(seaport, true);
    await market.connect(seller).list(listings.map(packListing));
    if (fate === "live") {
      const connection = await as(seller);
      await seaport.connect(seller).getFunction("validate")(
        listings.map((one) => ({ parameters: listingOrder(connection, one), signature: "0x" })),
      );
      live.push(...listings);
    }
    if (fate === "cancelled") await market.connect(seller).remove(1, ids);
    if (fate === "scrapped") await scrap(seller, ids);
    if (fate === "revoked") await pepemon.connect(seller).setApprovalForAll(seaport, false);
    if (fate === "moved") {
      const mover = await ethers.deployContract("AwkwardAccount");
      await pepemon.connect(seller).setApprovalForAll(mover, true);
      const transfers = ids.map((id) =>
        pepemon.interface.encodeFunctionData("transferFrom", [seller.address, rival.address, id]),
      );
      await mover.runAll(
        ids.map(() => pepemon),
        transfers,
      );
    }
  }
  await time.increase(10);
  return live;
}

describe("a crowded market", function () {
  this.timeout(LONG_TIMEOUT_MS);

  it("takes at most twice the requests with 10,000 listings that it takes with 1,000, nine in ten being dead", async () => {
    const stage = await deployMarketFor();
    // Hardhat holds a call to 16.8 million gas, a third of what geth allows.
    const node = await serveChain();
    const connection = await sdk.connect({ deployment: stage.record, rpc: node.url, signer: stage.buyer });
    const live: sdk.Listing[] = [];

    async function countRequests(): Promise<number[]> {
      const cheapest = live.toSorted((a, b) => Number(a.price - b.price) || a.cardId - b.cardId);
      const ofEachDesign = cheapest.filter((one) => cheapest.find(({ kind }) => kind === one.kind) === one);
      const searches: [() => Promise<sdk.ListingTerms[]>, sdk.Listing[]][] = [
        [() => sdk.readListings(connection, { collection: "pepemon" }), cheapest.slice(0, 20)],
        [() => sdk.readDesignPrices(connection), ofEachDesign],
        [() => sdk.findCheapest(connection, { designId: 7, count: 1 }), ofEachDesign.filter(({ kind }) => kind === 7)],
      ];
      const counts = [];
      for (const [search, expected] of searches) {
        const before = node.methods.length;
        expect((await search()).map(packListing)).to.deep.equal(expected.map(packListing));
        counts.push(node.methods.length - before);
      }
      return counts;
    }

    live.push(...(await addThousand(stage)));
    const few = await countRequests();
    for (let thousands = 1; thousands < 10; thousands++) live.push(...(await addThousand(stage)));
    const many = await countRequests();
    node.close();
    if (process.env.REPORT_REQUESTS)
      process.stderr.write(`Requests with 1,000 listings: ${few}. With 10,000: ${many}.\n`);
    many.forEach((count, index) => expect(count).to.be.at.most(2 * few[index]));
    expect(node.methods).to.not.include("eth_getLogs");
  });
});
