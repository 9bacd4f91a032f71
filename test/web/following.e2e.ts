import { expect } from "chai";
import { parseEther } from "ethers";
import * as sdk from "../../src/entries/sdk";
import { arrive, arriveWithWallet, chain, startEachFrom } from "./support/stage";
import { tamper } from "./support/tamper";

const CARDS = 24;

describe("what others do, with no reload", () => {
  let smith: number;
  let [myDeck, rivalDeck] = [0, 0];
  startEachFrom(async () => {
    await chain.reveal("visitor", CARDS, (cards) => cards.some(({ guild }) => guild === "smith"));
    smith = Number((await sdk.readLiveDeck(chain.reader)).cards.find(({ guild }) => guild === "smith")?.id);
    myDeck = await chain.equip("visitor", "Chorus", "Echo");
    rivalDeck = await chain.equip("rival", "Chorus", "Choir");
  });

  for (const refusesLogs of [false, true]) {
    it(`shows a card that is sold or received${refusesLogs ? ", through an RPC that gives no events" : ""}`, async () => {
      await sdk.transferDemmortalCard(chain.as("visitor"), 1, chain.address("rival"));
      const { visitor } = await arriveWithWallet("cards");
      await visitor.sees(`${CARDS - 1} cards`);
      await tamper(visitor, (method, _, answer) => {
        if (refusesLogs && method === "eth_getLogs")
          answer.error = { code: -32602, message: "block range is too wide" };
      });
      await sdk.transferDemmortalCard(chain.as("rival"), 1, chain.address("visitor"));
      await visitor.sees(`${CARDS} cards`);
      await sdk.transferDemmortalCard(chain.as("visitor"), 2, chain.address("rival"));
      await visitor.sees(`${CARDS - 1} cards`);
    });
  }

  it("shows a new drop, and a tile only for a piece that one holds", async () => {
    await sdk.transferDemmortalCard(chain.as("visitor"), smith, chain.address("rival"));
    const { visitor, wallet } = await arriveWithWallet("cards");
    await wallet.switchAccount(chain.address("rival"));
    await visitor.sees("1 card");
    await sdk.openCraftDrop(chain.as("operator"), "First Embers");
    await visitor.button("Claim 1 piece").waitFor();
    const pieces = visitor.page.getByRole("img", { name: "First Embers" });
    expect(await pieces.count()).to.equal(0);

    await sdk.airdropCraftDrop(chain.as("operator"), 1);
    await visitor.sees(`First Embers · Smith #${smith}`, visitor.region("Your craft pieces"));
    await sdk.transferDemmortalCard(chain.as("rival"), smith, chain.address("keeper"));
    await visitor.sees("You hold no Smith.");
    expect(await pieces.count()).to.equal(1);

    await wallet.switchAccount(chain.address("keeper"));
    await visitor.sees("Each of your Smiths has had its piece.");
    expect(await pieces.count()).to.equal(0);
  });

  it("announces a win on any screen, once, and its claim is one key away", async () => {
    const { visitor } = await arriveWithWallet("shop");
    await visitor.sees("Balances and faucet");
    await chain.playDraw(({ winners }) => winners.length === 1);
    await visitor.sees(/^You won 0\.\d+ ETH with card #\d+ in draw 1!/, visitor.region("Notices"));
    await visitor.inspect("notice");
    await visitor.page.keyboard.press("F8");
    expect(await visitor.outcome()).to.match(/^You claimed 0\.\d+ ETH\.$/);
    expect(await visitor.region("Notices").innerText()).to.equal("");
    await visitor.page.reload();
    await sdk.makeChallenge(chain.as("rival"), { opponent: chain.address("visitor"), deckId: rivalDeck });
    expect(await visitor.region("Notices").locator("p").innerText()).to.match(/challenges you to a friendly battle\.$/);
  });

  it("shows that a prize was pushed", async () => {
    await chain.playDraw();
    const { visitor } = await arriveWithWallet("cards");
    await visitor.sees("To claim", visitor.region("Prizes"));
    await sdk.pushPrizes(chain.as("keeper"), chain.address("visitor"));
    await visitor.sees(/^Claimed$/, visitor.region("Prizes"));
    expect(await visitor.button(/^Claim .* ETH$/).count()).to.equal(0);
  });

  for (const route of ["draws", "draws/1"]) {
    it(`plays the draw that is awaited at #/${route}, and tells of the win only afterwards`, async () => {
      const { visitor } = await arriveWithWallet(route);
      await visitor.page.emulateMedia({ reducedMotion: "no-preference" });
      await visitor.region("Next draw").waitFor();
      const id = await chain.commitDraw();
      await visitor.sees("Decided by block");
      await chain.seedDraw(({ rounds }) => rounds.length > 12);
      await sdk.settleDraw(chain.as("keeper"), id);
      await visitor.sees(/^Round \d+ of \d+$/);
      await visitor.page.getByRole("link", { name: "To do 1" }).waitFor();
      expect(await visitor.region("Notices").innerText()).to.equal("");
      await visitor.press("Go to the end");
      await visitor.sees("You won", visitor.region("Notices"));
      await visitor.inspect(`arrival-${route.replace("/", "-")}`);
    });
  }

  it("draws a replay's face again when its card earns a POTL", async () => {
    // A God ends the draw in which it is played, and never earns a POTL.
    await chain.playDraw(({ rounds }) => rounds.length > 1);
    const { card } = (await sdk.verifyDraw(chain.reader, 1)).replay.walk.rounds[0];
    const visitor = await arrive();
    await visitor.go("draws/1");
    await visitor.press("Step forward");
    const face = visitor.region("Replay").getByAltText(`#${card.id}: `);
    const before = await face.getAttribute("src");
    await chain.playDraw(({ potl }) => potl.includes(card.id));
    await face.and(visitor.page.locator(`img:not([src="${before}"])`)).waitFor();
  });

  it("shows the cards of a pack that opened after one left its page", async () => {
    const { visitor } = await arriveWithWallet("collection");
    await visitor.sees("41 cards");
    const { ticket } = await sdk.buyPacks(chain.as("visitor"), 1);
    await visitor.go("packs/1");
    await visitor.sees(/Deadline: in about 2h \d+m.*it loses its five drawn cards/);
    await visitor.go("collection");
    await chain.passTicket(ticket);
    const [{ cards }] = (await sdk.openPacks(chain.as("keeper"), [1])).packs;
    await visitor.sees(`${41 + cards.length} cards`);
    await visitor.sees("Your pack 1 has been opened.");
    await visitor.follow("See the cards");
    expect(await visitor.verdict()).to.equal("Match");
  });

  it("tells of a challenge, a match and a result on any screen, with the deadline", async () => {
    const { visitor } = await arriveWithWallet("odds");
    const notices = visitor.region("Notices");
    await sdk.makeChallenge(chain.as("rival"), { opponent: chain.address("visitor"), deckId: rivalDeck });
    await visitor.sees("challenges you to a friendly battle.", notices);
    await sdk.acceptChallenge(chain.as("visitor"), await sdk.readChallenge(chain.reader, 1), myDeck);
    await visitor.sees(/^Your battle 1 against 0x.* has begun\./, notices);
    await visitor.page.keyboard.press("F8");
    await visitor.sees(/Deadline: in about 2h \d+m.*you lose it without a fight\./);

    await visitor.go("verify");
    await chain.settleBattle(1, 1);
    await visitor.sees("You won battle 1!", notices);
    await visitor.press("Dismiss the notice");

    await chain.startBattle(["visitor", myDeck], ["rival", rivalDeck]);
    await visitor.sees(/^Your battle 2 against 0x.* has begun\.$/, notices);
    await chain.settleBattle(2, 1);
    await visitor.sees("You lost battle 2.", notices);
  });

  it("lists all that can be claimed in one place", async () => {
    const [me, rival] = [chain.as("visitor"), chain.address("rival")];
    await sdk.stakePpdex(me, parseEther("10"));
    await sdk.makeChallenge(me, { opponent: rival, deckId: myDeck });
    await chain.playDraw();
    await chain.skip(86_400);
    await sdk.openCraftDrop(chain.as("operator"), "First Embers");
    await sdk.buyPacks(me, 1);

    const { visitor } = await arriveWithWallet("claims");
    await visitor.page.getByRole("link", { name: "To do 5" }).waitFor();
    const list = visitor.region("Waiting for you");
    expect(await list.getByRole("heading", { level: 3 }).allInnerTexts()).to.deep.equal([
      "Lottery prizes",
      "Craft drop: First Embers",
      "Pack 1, sealed",
      "The farm's harvest",
      "Challenge 1 has expired",
    ]);
    await visitor.inspect("claims");
    expect(await visitor.send(/^Claim .* ETH$/, list)).to.match(/^You claimed 0\./);
    expect(await visitor.send(/^Claim \d+ pieces?$/)).to.match(/^You claimed \d+ piece/);
    expect(await visitor.send("Take it back")).to.match(/^The challenge is withdrawn/);
    expect(await visitor.send(/^Harvest /)).to.match(/^You harvested /);
    await visitor.follow("Go to the pack");
    await visitor.page.getByRole("img", { name: "A sealed pack" }).waitFor();
  });
});
