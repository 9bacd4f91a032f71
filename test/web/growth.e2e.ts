import { expect } from "chai";
import * as sdk from "../../src/sdk";
import { IPepemonRenderer__factory } from "../../src/sdk/generated";
import { addCrowd } from "../support/crowd";
import { arrive, chain, connectWallet, startEachFrom } from "./support/stage";

const PLAYERS = 24;
/** Pictures load as they come into view, whatever the size of the game. */
const ART = IPepemonRenderer__factory.createInterface().getFunction("cardURI").selector;

/** The contract reads with which a new visitor gets from the start to their cards, the leaderboard and the standings. */
async function visit(): Promise<{ requests: number; bytes: number }> {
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
  await connectWallet(visitor, "decks");
  await visitor.sees("41 cards", visitor.region("Your collection"));
  for (const route of ["leaderboard", "league"]) {
    await visitor.go(route);
    await visitor.page.getByRole("heading", { name: route === "league" ? "Standings" : "Leaderboard" }).waitFor();
    await visitor.button(/^Show more/).waitFor();
  }
  await visitor.page.getByLabel("Play with").waitFor();
  const all = await Promise.all(sizes.values());
  await visitor.setHidden(true);
  return { requests: all.length, bytes: all.reduce((sum, size) => sum + size) };
}

describe("a Pepemon game that has grown tenfold", () => {
  startEachFrom();

  it("costs a visitor no more than half as much again to read", async () => {
    await sdk.takeFromFaucet(chain.as("visitor"));
    await sdk.buyKit(chain.as("visitor"), "Wildfire");
    await addCrowd(chain.as("rival"), PLAYERS);
    const small = await visit();
    await addCrowd(chain.as("rival"), 9 * PLAYERS);
    const large = await visit();
    expect(Number(await sdk.pepemonCardsContract(chain.reader).totalSupply())).to.be.above(410 * PLAYERS);
    expect(large.requests).to.be.at.most(1.5 * small.requests);
    expect(large.bytes).to.be.at.most(1.5 * small.bytes);
  });
});
