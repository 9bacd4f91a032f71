import { expect } from "chai";
import { parseEther } from "ethers";
import { readHeader } from "../../src/core/sdk/blocks";
import { addressesOf } from "../../src/core/sdk/connection";
import { FORMATS } from "../../src/entries/engine";
import * as sdk from "../../src/entries/sdk";
import { serveTimelock, TEST_TIMELOCK, type TimelockRelay } from "../support/timelock";
import type { TestChain } from "./support/chain";
import { arrive, arriveWithWallet, chain, startEachFrom } from "./support/stage";

const [KIT, RIVAL_KIT] = FORMATS.standard.starters;
const ALWAYS_REVERTS = "0x5f5ffd";

describe("tournaments on the page", () => {
  let cups: TestChain;
  let relay: TimelockRelay;

  const arriveAt = async (route: string) => (await arriveWithWallet(route, cups.reader.deployment)).visitor;
  const enter = (role: "rival" | "operator" | "keeper", stake: bigint) =>
    sdk.enterTournament(cups.as(role), 1, RIVAL_KIT, { stake, opensAlone: true });

  startEachFrom(async () => {
    cups = await chain.deployWith({
      demmortal: undefined,
      tournaments: { openFee: "0.001", gameFee: "0.0005", marginSeconds: 60, timelockNetwork: TEST_TIMELOCK },
    });
    relay = await serveTimelock(async () => (await readHeader(cups.reader, "latest")).timestamp);
    for (const role of ["visitor", "rival", "operator"] as const) await sdk.takeFromFaucet(cups.as(role));
  });
  after(() => relay?.close());

  it("creates one, warns before paying, opens on another device, and draws the bracket with its replays", async () => {
    const visitor = await arriveAt("tournaments");
    const form = visitor.region("Create a tournament");
    await form.getByLabel("Stake in").fill("10");
    await visitor.inspect("tournaments");
    expect(await visitor.send("Create", form)).to.equal("Tournament 1 takes entries.");
    await visitor.page.getByLabel("Deck to seal").selectOption({ label: `Kit: ${KIT.name}` });
    await visitor.press("Enter");
    await visitor.sees("You must come back between");
    expect(await visitor.button("Enter, and I will come back").getAttribute("aria-disabled")).to.equal("true");
    await visitor.page.getByLabel("Stake without a timelock").check();
    expect(await visitor.send("Enter, and I will come back")).to.equal("You are in tournament 1.");
    const { stake, closesAt } = await sdk.readTournament(cups.reader, 1);
    for (const role of ["rival", "operator"] as const) await enter(role, stake);
    await cups.skipTo(closesAt);
    for (const role of ["rival", "operator"] as const) await sdk.openEntry(cups.as(role), 1);

    const elsewhere = await arriveAt("claims");
    await elsewhere.sees("Open your deck in tournament 1.");
    await elsewhere.go("tournaments/1");
    await elsewhere.sees("or you are out and lose your stake");
    expect(await elsewhere.send("Open my deck")).to.equal("The deck is open.");
    await cups.passTicket(Number((await sdk.readTournament(cups.reader, 1)).ticket));
    await cups.skip(60);
    await elsewhere.button("Watch game 1 of match 1").waitFor();
    await elsewhere.send("Settle the games");
    expect(await elsewhere.verdict()).to.equal("Match");
    expect(await elsewhere.page.locator(".match-card").count()).to.equal(2);
    await elsewhere.press("Watch game 2 of match 1");
    await elsewhere.sees("Final, game 2");
    await elsewhere.page.locator(".replay").waitFor();
    await elsewhere.inspect("tournament");

    const proof = await elsewhere.download("Download proof");
    const stranger = await arrive();
    await stranger.go("verify");
    await stranger.drop({ "tournament-1.json": proof });
    expect(await stranger.verdict()).to.equal("Match");
    await stranger.button("Watch game 1 of match 2").waitFor();
  });

  it("challenges a friend under a timelock, whose code is loaded only then, and opens the deck as soon as the friend is in", async () => {
    const visitor = await arriveAt("tournaments");
    const scripts = () =>
      visitor.page.evaluate(
        () => performance.getEntriesByType("resource").filter(({ name }) => name.includes("/ibe")).length,
      );
    await visitor.type("Friend's address", cups.address("rival"));
    await visitor.page.getByText("Timelock relay: none").click();
    await visitor.type("Relay URL", relay.url);
    await visitor.press("Use this relay");
    await visitor.press("Challenge");
    await visitor.sees("You may stay offline");
    expect(await scripts()).to.equal(0);
    expect(await visitor.send("Seal and enter")).to.equal("Your deck is sealed. Send your friend this page's link.");
    expect(await scripts()).to.be.above(0);
    expect(visitor.page.url()).to.match(/#\/tournaments\/1$/);
    await visitor.sees("Duel 1");
    expect(await visitor.download("Save its secret")).to.match(/^0x[0-9a-f]{228,}\n$/);

    await enter("rival", 0n);
    await cups.skip(60);
    await visitor.sees("Your deck is open.");
  });

  it("lets any visitor open the decks whose timelock has run out, with the record's relay", async () => {
    const record = { ...cups.reader.deployment, version: 3, relays: { timelock: [relay.url] } } as const;
    await sdk.createTournament(cups.as("rival"), { formatId: 1, places: 4 });
    for (const role of ["rival", "operator"] as const) {
      await sdk.enterTournament({ ...cups.as(role), timelockUrls: [relay.url] }, 1, RIVAL_KIT, { stake: 0n });
    }
    await cups.skipTo((await sdk.readTournament(cups.reader, 1)).closesAt + 63);
    const { visitor } = await arriveWithWallet("tournaments/1", record);
    expect(await visitor.send("Open the sealed decks")).to.equal("Every deck is open.");
    expect((await sdk.readTournament(cups.reader, 1)).phase).to.equal("playing");
  });

  it("lets a player claim a refund that could not be delivered", async () => {
    const [me, stake] = [cups.address("visitor"), parseEther("5")];
    await sdk.createTournament(cups.as("rival"), { formatId: 1, places: 4, stake });
    await sdk.enterTournament(cups.as("visitor"), 1, KIT, { stake, opensAlone: true });
    await cups.skipTo((await sdk.readTournament(cups.reader, 1)).closesAt);
    const { ppdex } = addressesOf(cups.reader, "pepemon");
    const token = await cups.reader.provider.getCode(ppdex);
    await cups.rpc("anvil_setCode", ppdex, ALWAYS_REVERTS);
    await sdk.settleTournament(cups.as("keeper"), 1);
    await cups.rpc("anvil_setCode", ppdex, token);

    const visitor = await arriveAt("claims");
    await visitor.sees("A payment from tournaments");
    expect(await visitor.send("Collect 5 PPDEX")).to.equal("The payment from tournaments was sent to you.");
    expect(await sdk.readTournamentDues(cups.reader, me)).to.deep.equal({ fees: 0n, stakes: 0n });
  });

  it("says that a deployment has none", async () => {
    const { visitor } = await arriveWithWallet("tournaments/1", { ...cups.reader.deployment, tournaments: undefined });
    await visitor.sees("This deployment has no tournaments");
  });
});
