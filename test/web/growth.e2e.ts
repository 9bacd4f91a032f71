import { expect } from "chai";
import { IPepemonRenderer__factory } from "../../src/core/sdk/generated";
import * as sdk from "../../src/entries/sdk";
import { addCrowd } from "../support/crowd";
import { arrive, chain, connectWallet, startEachFrom } from "./support/stage";
import type { Visitor } from "./support/visitor";

const PLAYERS = 24;
/** Pictures load as they come into view, whatever the size of the game. */
const ART = IPepemonRenderer__factory.createInterface().getFunction("cardURI").selector;

type Cost = { requests: number; bytes: number };

/** The contract reads that a new visitor makes on a tour. */
async function costOf(tour: (visitor: Visitor) => Promise<void>): Promise<Cost> {
  const visitor = await arrive();
  // A read that is made again depends on timing, and so counts once.
  const sizes = new Map<string, Promise<number>>();
  visitor.page.on("response", (response) => {
    const { method, params } = (response.request().postDataJSON() ?? {}) as {
      method?: string;
      params: { data: string }[];
    };
    if (method === "eth_call" && !params[0].data.startsWith(ART))
      sizes.set(
        JSON.stringify(params[0]),
        response.body().then(
          ({ length }) => length,
          () => 0,
        ),
      );
  });
  await tour(visitor);
  const all = await Promise.all(sizes.values());
  await visitor.setHidden(true);
  return { requests: all.length, bytes: all.reduce((sum, size) => sum + size) };
}

function expectLittleGrowth(small: Cost, large: Cost): void {
  expect(large.requests).to.be.at.most(1.5 * small.requests);
  expect(large.bytes).to.be.at.most(1.5 * small.bytes);
}

async function tourOfPlayer(visitor: Visitor): Promise<void> {
  await connectWallet(visitor, "collection");
  await visitor.sees("41 cards", visitor.region("Your collection"));
  await visitor.go("arena");
  await visitor.region("Challenges").waitFor();
  await visitor.go("league");
  await visitor.page.getByRole("heading", { name: "Standings" }).waitFor();
  await visitor.button(/^Show more/).waitFor();
  await visitor.page.getByLabel("Play with").waitFor();
}

async function tourOfHolder(visitor: Visitor): Promise<void> {
  await connectWallet(visitor, "cards");
  await visitor.sees("Your chance in each draw");
  await visitor.go("claims");
  await visitor
    .button(/^Claim/)
    .first()
    .waitFor();
}

describe("a lottery with ten times the draws", () => {
  const DRAWS = 6;
  const OWN_CARDS = 6;
  const isOwn = (id: number) => id <= OWN_CARDS;
  async function playOthersDraws(count: number): Promise<void> {
    for (let draw = 0; draw < count; draw++) await chain.playDraw(({ winners }) => !winners.some(isOwn));
  }
  startEachFrom(async () => {
    await sdk.mintDemmortalCards(chain.as("visitor"), OWN_CARDS);
    await chain.reveal("rival", 3 * OWN_CARDS);
  });

  it("costs a holder no more than half as much again to read", async () => {
    await chain.playDraw(({ winners }) => winners.some(isOwn));
    await playOthersDraws(DRAWS - 1);
    const small = await costOf(tourOfHolder);
    await playOthersDraws(9 * DRAWS);
    expectLittleGrowth(small, await costOf(tourOfHolder));
  });
});

describe("a Pepemon game that has grown tenfold", () => {
  startEachFrom();

  it("costs a visitor no more than half as much again to read", async () => {
    await sdk.takeFromFaucet(chain.as("visitor"));
    await sdk.buyKit(chain.as("visitor"), "Wildfire");
    await addCrowd(chain.as("rival"), PLAYERS);
    const small = await costOf(tourOfPlayer);
    await addCrowd(chain.as("rival"), 9 * PLAYERS);
    const large = await costOf(tourOfPlayer);
    expect(Number(await sdk.pepemonCardsContract(chain.reader).totalSupply())).to.be.above(410 * PLAYERS);
    expectLittleGrowth(small, large);
  });
});
