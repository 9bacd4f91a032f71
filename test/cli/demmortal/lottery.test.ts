import { time } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { ethers } from "hardhat";
import { readFileSync } from "node:fs";
import path from "node:path";
import { cardOdds, type DemmortalCard, GUILDS, simulateDraws, upgradeChoices } from "../../../src/entries/engine";
import { checkProof, drawChecker, type DrawRecord, proofFormat, readFormat } from "../../../src/entries/sdk";
import {
  CHEATS,
  dealtSuchThat,
  deployCheat,
  firstEarnsOften,
  playUntilUpgradable,
  seatAt,
  type Table,
} from "../../sdk/demmortal/fixtures";
import { cliEnvironment, type LoopbackServer, serveChain } from "../../support/chain";
import { fairdeck, scratchFolder } from "../../support/cli";
import * as support from "../../support/demmortal";
import { mineUntilExpired, mineUntilReady } from "../../support/entropy";

describe("fairdeck lottery and verify", () => {
  let server: LoopbackServer;
  before(async () => {
    server = await serveChain();
  });
  after(() => server.close());

  /** Runs commands as one account. 0 is the owner, and 1 to 4 are the holders. */
  function user({ record }: Table, account?: number) {
    const env = cliEnvironment(record, server.url, account);
    const run = (line: string, stdin?: string, isTTY?: boolean) => fairdeck(line.split(" "), { env, stdin, isTTY });
    async function text(line: string, stdin?: string): Promise<string> {
      const { exitCode, stdout, stderr } = await run(line, stdin);
      expect(exitCode, stderr).to.equal(0);
      return stdout;
    }
    async function refusal(line: string): Promise<string> {
      const { exitCode, stderr } = await run(line);
      expect(exitCode).to.equal(2);
      return stderr;
    }
    return { run, text, refusal, json: async (line: string) => JSON.parse(await text(`${line} --json`)) };
  }

  it("runs a season from the sale to a claimed prize, and verifies it", async () => {
    const table = await seatAt(await support.deployDemmortal());
    const [owner, holder, reader] = [user(table, 0), user(table, 1), user(table)];
    expect(await reader.text("lottery sale")).to.include("A card costs 0.01 ETH, of which 80% goes to the treasury");
    expect(await holder.text("lottery mint 20")).to.equal("Minted cards #1 to #20 for 0.2 ETH.\n");
    expect(await holder.text("lottery cards")).to.include("not revealed");
    expect(await holder.refusal("lottery withdraw")).to.include("is not the owner");
    expect(await owner.json("lottery withdraw")).to.include({ amount: "0.04" });
    expect(await owner.text("lottery donate 0.84")).to.include("Added 0.84 ETH");
    expect(await reader.json("lottery treasury")).to.deep.equal({ free: "1", reserved: "0", wrapped: "0" });
    expect(await owner.refusal("lottery unwrap")).to.include("holds no WETH");

    await time.increase(support.DAY);
    const { ticket } = await holder.json("lottery commit-reveal");
    expect(await holder.refusal("lottery reveal")).to.include("has not come yet");
    expect(await holder.refusal("lottery keep-seed")).to.include(`block ${ticket} has not come yet; --wait`);
    await mineUntilReady(ticket);
    expect(await holder.text("lottery keep-seed")).to.include(`block ${ticket} is kept`);
    await mineUntilExpired(ticket);
    expect(await holder.text("lottery reveal --wait")).to.equal("Revealed 20 cards in 1 transaction.\n");

    expect(await reader.text("lottery next"))
      .to.include("a prize of 0.005 ETH")
      .and.include("It is due");
    const draw = await owner.json("lottery commit");
    expect(await reader.text("lottery next")).to.include(`is committed to block ${draw.ticket}`);
    await mineUntilReady(draw.ticket);
    const { winners } = await owner.json("lottery settle");
    expect(await reader.text("lottery draws")).to.include(`#${winners[0]} ${table.holders[0].address} (unclaimed)`);
    expect(await holder.json("lottery prizes")).to.include({ unclaimed: "0.005" });
    expect(await holder.text("lottery claim")).to.include("Sent 0.005 ETH, won in 1 draw");
    expect(await owner.text(`lottery push ${table.holders[0].address}`)).to.equal("There is no prize to claim.\n");

    const file = path.join(scratchFolder(), "draw.json");
    const story = await reader.text(`verify draw 1 --card ${winners[0]} --save ${file}`);
    expect(story).to.include("reveals the treasure").and.include("It won.").and.include("Draw 1 matches");
    expect(checkProof(drawChecker, readFormat(proofFormat, readFileSync(file))).status).to.equal("match");
    const { replay } = await reader.json("verify draw 1 --whole-deck");
    expect(replay.deck).to.have.length(replay.walk.deckSize);
    expect(await reader.text("verify season"))
      .to.include("Draws: 1 settled.")
      .and.include("The season matches");

    await support.awaitNextPeriod(table);
    await mineUntilExpired((await owner.json("lottery commit")).ticket);
    expect(await owner.refusal("lottery keep-seed")).to.include("has expired: void the draw");
    expect(await owner.text("lottery void")).to.include("Draw 2 is void");
    expect(await owner.refusal("lottery settle")).to.include("no draw is pending");
    expect(await reader.text("verify draw 2")).to.include("Void draw 2 matches");
    const listed = async (flags: string) =>
      (await reader.json(`lottery draws ${flags}`)).draws.map(({ id }: DrawRecord) => id);
    expect([await listed("--last 1"), await listed("--up-to 1")]).to.deep.equal([[2], [1]]);
  });

  it("burns only after a yes", async () => {
    const table = await seatAt(await support.deployRevealed(8));
    const holder = user(table, 1);
    expect(await holder.refusal("lottery burn 1")).to.include("pass --yes");
    expect(await holder.text("lottery burn 1", "n\n")).to.equal("Nothing was burned.\n");
    expect(await table.cards.totalSupply()).to.equal(8);
    expect(await holder.text("lottery burn 1", "y\n")).to.equal("Card #1 is burned.\n");
    expect(await holder.json("lottery burn 2 --yes")).to.include({ burned: true });
    expect(await table.cards.totalSupply()).to.equal(6);
    expect(await holder.text("lottery card 1")).to.include("It is burned.");
    expect(await holder.refusal("lottery burn 3 --yes")).to.include("card 3 is held by");
  });

  it("asks before an upgrade that lowers a card's odds", async () => {
    const options = { rules: "rulebook", draws: 500, seed: "test" } as const;
    const losesAsBandit = (cards: DemmortalCard[]) =>
      upgradeChoices(cards, 1, ["bandit"], options)[0].high < cardOdds(simulateDraws(cards, options), 1).low;
    const table = await dealtSuchThat(
      3,
      (cards) => cards[0].guild === "enchant" && firstEarnsOften(cards) && losesAsBandit(cards),
    );
    const { id } = await playUntilUpgradable(table, 1);
    const holder = user(table, id);
    expect(await holder.text("lottery cards")).to.include("can upgrade");
    expect(await holder.text(`lottery upgrade ${id} --to bandit`, "no\n")).to.equal("Nothing was upgraded.\n");
    expect(await holder.text(`lottery upgrade ${id} --to bandit --yes`)).to.include("Bandit");
  });

  it("transfers a Smith, whose new holder claims a drop that is named in plain text", async () => {
    const table = await dealtSuchThat(2, (cards) => cards.every(({ guild }) => guild === "smith"));
    const receiver = table.holders[2].address;
    await user(table, 0).text("lottery drop open Anvil\u001b[2J");
    await user(table, 1).text(`lottery transfer 1 ${receiver.toLowerCase()}`);
    expect(await user(table).json("lottery card 1")).to.deep.include({ holder: receiver, places: [1] });
    expect((await user(table).json(`lottery drop list ${receiver}`)).drops[0].due).to.deep.equal([1]);
    expect(await user(table, 3).text("lottery drop claim 1")).to.equal("Delivered 1 piece of drop 1, for #1.\n");
    const declined = await user(table, 0).run("lottery drop airdrop 1", "n\n", true);
    expect(declined.exitCode).to.equal(2);
    expect(declined.stderr).to.match(/delivers 1 piece of drop 1 .*cannot be undone.*nothing was sent/s);
    // A script is not asked.
    expect((await user(table, 0).json("lottery drop airdrop 1")).cardIds).to.deep.equal([2]);
    expect(await user(table, 3).text("lottery drop claim 1")).to.equal(
      "None of your cards is due a piece of drop 1.\n",
    );
    expect(await user(table).text("lottery drop list")).to.match(/1 +Anvil\\u001b\[2J +2 +0/);
  });

  it("exits 1 and says where when the lottery cheats", async () => {
    const table = await deployCheat(8);
    await table.cheat.setCheat(CHEATS.wrongWinner);
    await support.playDraw(table);
    for (const line of ["verify draw 1", "verify season"]) {
      const { exitCode, stdout } = await user(table).run(line);
      expect(exitCode).to.equal(1);
      expect(stdout).to.match(/DIFFERS[^]*draw 1: winners: recorded \[[\d,]+\], replayed \[[\d,]+\]/);
    }
  });

  describe("odds", () => {
    it("simulates a whole collection with no chain", async () => {
      const { stdout } = await fairdeck("lottery odds --rules advertised --draws 500 --json".split(" "));
      const odds = JSON.parse(stdout);
      expect(odds).to.include({ source: "simulated", rules: "advertised", draws: 500, cards: 7777 });
      expect(odds.guilds).to.have.keys([...GUILDS]);
      expect(odds.guilds.plain.odds).to.be.above(odds.guilds.plain.low).and.below(odds.guilds.plain.high);
      expect(odds.meanRounds).to.be.within(17, 22);
    });

    it("gives a large holding as a share of the prizes", async () => {
      const table = await seatAt(await support.deployRevealed(1));
      const text = await user(table).text(`lottery odds --draws 9 --address ${table.holders[0].address}`);
      expect(text).to.include("together, or about 100% of the prizes.");
    });

    it("gives a live card's odds before and after an upgrade, and an address's", async () => {
      const table = await dealtSuchThat(
        4,
        (cards) => cards.map(({ guild }) => guild).join() === "bandit,plain,plain,plain",
      );
      const line = `lottery odds --draws 300 --card 1 --address ${table.holders[0].address}`;
      const { source, guilds, card, afterUpgrade, address } = await user(table).json(line);
      expect([source, guilds.god, afterUpgrade.card.guild, address.cards]).to.deep.equal([
        "live",
        null,
        "beastRider",
        1,
      ]);
      expect(address.odds).to.be.closeTo(card.odds, 1e-9);
      expect(await user(table).text(line)).to.include("Upgraded to Beast Rider #1");
      expect(await user(table).refusal("lottery odds --card 5")).to.include("card 5 is not in the deck");
      expect(await user(table).text(`lottery odds --draws 9 --address ${ethers.ZeroAddress}`)).to.include(
        "holds 0 cards",
      );
    });
  });

  const badInput = [
    ["lottery odds --draws 0", "--draws must be at least 1"],
    ["lottery odds --rules house", "--rules must be"],
    ["lottery odds --live", "no deployment.json here: give --deployment FILE"],
    ["lottery mint 1.5", "quantity must be a whole number"],
    ["lottery donate 1e3", "amount must be a decimal amount"],
    ["lottery burn 10001", "id must be at most 10000"],
    ["lottery claim 1 x", "draws[1] must be a whole number"],
    ["verify draw 0", "id must be at least 1"],
  ];
  for (const [line, message] of badInput) {
    it(`refuses \`${line}\` in one line`, async () => {
      const { exitCode, stderr } = await fairdeck(line.split(" "));
      expect([exitCode, stderr.trimEnd().split("\n").length]).to.deep.equal([2, 1]);
      expect(stderr).to.include(message);
    });
  }
});
