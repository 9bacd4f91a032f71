import { expect } from "chai";
import { BaseWallet, parseEther, SigningKey, Wallet } from "ethers";
import { readFileSync } from "node:fs";
import path from "node:path";
import { invitationsFormat } from "../../src/core/formats/invitations";
import { FIRST_SET } from "../../src/entries/engine";
import { shippedSettings } from "../../src/entries/ops";
import * as sdk from "../../src/entries/sdk";
import { fairdeck, scratchFile, scratchFolder } from "../support/cli";
import { readGasPaid } from "../support/ledger";
import { deploySafe } from "../support/safe";
import { openStage, seatPlayer, type Stage } from "../support/stage";

const SEASON = 28 * 86_400;

describe("fairdeck end", () => {
  const invites = path.join(scratchFolder(), "invites.csv");
  let stage: Stage;
  let owner: sdk.Connection;
  let restore: () => Promise<void>;
  let player: string;

  const run = (args: string[], account = 0, stdin = "") =>
    fairdeck(args, { env: stage.env(account, owner.deployment), stdin });
  async function end(account = 0, ...args: string[]) {
    const { exitCode, stdout, stderr } = await run(["end", "--yes", "--json", ...args], account);
    expect(exitCode, stderr).to.equal(0);
    return JSON.parse(stdout) as {
      collected: { eth: string };
      done: string[];
      left: string[];
      owed: Record<string, string | null>[];
    };
  }

  /** The sale has proceeds of 0.02 ETH. The owner has given 1 ETH to season 1, and 2 ETH to season 2, which is planned. */
  before(async () => {
    stage = await openStage();
    const { pepemon, ...local } = shippedSettings("local");
    const deployment = await stage.deploy({
      ...local,
      market: undefined,
      pepemon: pepemon && { ...pepemon, cardSets: 1 },
    });
    owner = await stage.connect(deployment, 0);
    const seated = await seatPlayer(stage, deployment, 1);
    player = seated.address;
    await sdk.mintDemmortalCards(seated.connection, 10);
    await sdk.stakePpdex(seated.connection, parseEther("5"));
    await sdk.makeChallenge(seated.connection, { opponent: stage.anvil.account(2).address, deckId: seated.deckId });
    await sdk.addLeagueSeason(owner, { ...(await sdk.readLeagueSeason(owner)), start: undefined });
    await sdk.fundLeague(owner, 1, parseEther("1"));
    await sdk.fundLeague(owner, 2, parseEther("2"));
    await sdk.fundLeague(seated.connection, 2, parseEther("0.5"));
    await run([
      "invite",
      "create",
      "--count",
      "2",
      "--eth",
      "1",
      "--page",
      "https://play.example.org/",
      "--out",
      invites,
      "--yes",
    ]);
    restore = await stage.snapshot();
  });
  beforeEach(() => restore());
  after(() => stage.close());

  it("shows all first, and sends nothing unless the owner agrees", async () => {
    const nonce = await stage.nonceOf(0);
    const { exitCode, stdout } = await run(["end", "--invites", invites], 0, "n\n");
    expect(stdout).to.match(
      /you +a refund from season 2 +2 ETH.*Stop seasons.*Cancel season 2.*owes you: 2 ETH.*Withdraw 0.02 ETH.*2 unused invitations/s,
    );
    expect([exitCode, await stage.nonceOf(0)]).to.eql([2, nonce]);
  });

  it("stops the seasons, collects the operator's to the wei, and lists the rest", async () => {
    const { address } = stage.anvil.account(0);
    const [block, balance] = [await stage.node.getBlockNumber(), await stage.node.getBalance(address)];
    const first = await end();
    expect(first.collected.eth).to.equal("2.02");
    expect(first.left.join()).to.contain("Season 1 is played until");
    expect(await sdk.readLeagueSchedule(owner)).to.include({ nextId: null, renews: false });

    await stage.wait(SEASON);
    const second = await end();
    expect([second.collected.eth, second.left]).to.eql(["1", []]);
    expect(second.owed.map(({ account, what, amount, symbol }) => [account, what, `${amount} ${symbol}`])).to.eql([
      [player, "a refund from season 2", "0.5 ETH"],
      [player, "the fee of challenge 1", "0.0005 ETH"],
      [player, "a stake in the farm, and what it has earned", "5 PPDEX"],
      [null, "the lottery's treasury", "0.08 ETH"],
    ]);
    expect((await end()).done).to.eql([]);
    const gas = (await readGasPaid(stage.node, block)).get(address) ?? 0n;
    expect(await stage.node.getBalance(address)).to.equal(balance + parseEther("3.02") - gas);
  });

  it("sends all that it collects to another account, but not to one of the game's contracts", async () => {
    const to = Wallet.createRandom().address;
    const refused = await run(["end", "--yes", "--to", String(owner.deployment.pepemon?.shop)]);
    expect(refused.stderr).to.contain("this deployment's own contracts");
    const { collected } = await end(0, "--to", to, "--invites", scratchFile("invites.csv", readFileSync(invites)));
    expect(await stage.node.getBalance(to)).to.equal(parseEther(collected.eth));
    // The gift to season 2, the proceeds and both invitations, less those two transfers' fees.
    expect(parseEther(collected.eth)).to.be.within(parseEther("4.019"), parseEther("4.02"));
  });

  it("names who has a prize, a sealed pack or an entry, and settles the last battle to free the pot", async () => {
    const holder = await stage.connect(owner.deployment, 1);
    await stage.wait(86_400);
    await sdk.commitReveal(owner);
    await stage.mine(3);
    await sdk.completeReveal(owner, { wait: false });
    await stage.wait(86_400);
    await sdk.commitDraw(owner);
    await stage.mine(3);
    await sdk.settleDraw(owner, 1);
    await sdk.buyPacks(holder, 1);
    await run(["tournament", "create", "--places", "4", "--entry", "2d"], 1);
    const entry = await run(["tournament", "enter", "1", FIRST_SET.starters[1].name, "--yes"], 1);
    expect(entry.exitCode, entry.stderr).to.equal(0);
    await sdk.enterLeague(holder, { houseDeckId: (await sdk.readLeagueSeason(owner)).house[0].id });
    const { owed } = await end();
    const owedTo = (account: string) => owed.filter((debt) => debt.account === account).map(({ what }) => what);
    expect(owedTo(player)).to.include.members(["the cards of pack 1", "the result of tournament 1"]);
    expect(owedTo(player).includes("a prize of draw 1")).to.equal((await sdk.readPrizes(owner, player)).length > 0);

    await stage.wait(SEASON);
    const { collected, left } = await end();
    const { closed, points } = await sdk.readLeagueSeason(owner, 1);
    expect([closed, left, collected.eth]).to.eql([true, [], points ? "0" : "1"]);
  });

  it("leaves no money out if the RPC will not search for events", async () => {
    stage.rpc.trouble = (method) => (method === "eth_getLogs" ? { error: "block range too large" } : undefined);
    const { owed } = await end();
    expect(owed.filter(({ to }) => to === "other accounts").map(({ amount }) => amount)).to.eql(["0.5"]);
  });

  it("does for another account only what is that account's to do", async () => {
    const { done, left } = await end(1);
    expect(done).to.eql([]);
    expect(left.filter((text) => text.includes(`Only the owner, ${stage.anvil.account(0).address}`))).to.have.length(3);
  });

  it("leaves what a used invitation holds to its member", async () => {
    const links = invitationsFormat.parse(readFileSync(invites, "utf8")).invitations;
    const [used, unused] = links.map(({ key }) => new BaseWallet(new SigningKey(key), stage.node));
    await (await used.sendTransaction({ to: player })).wait();
    const held = await stage.node.getBalance(used.address);
    await end(0, "--invites", scratchFile("invites.csv", readFileSync(invites)));
    expect(await stage.node.getBalance(used.address)).to.equal(held);
    expect(await stage.node.getBalance(unused.address)).to.be.below(parseEther("0.0001"));
  });

  it("writes a Safe's part as a batch, and leaves the deployer its own gifts", async () => {
    const safe = await deploySafe(stage.node, [5, 6, 7].map(stage.anvil.account));
    const file = scratchFile("batch.json", "");
    await run(["ownership", "offer", safe.address, "--yes"]);
    let said = "";
    for (const args of [
      ["ownership", "accept"],
      ["end", "--invites", invites],
    ]) {
      said = (await run([...args, "--safe", safe.address, "--batch", file])).stdout;
      await safe.execute(JSON.parse(readFileSync(file, "utf8")));
    }
    expect(said)
      .to.contain(`fairdeck invite reclaim ${invites} --to ${safe.address}`)
      .and.contain("has 3 calls to make");
    expect(await stage.node.getBalance(safe.address)).to.equal(parseEther("0.02"));
    expect(await sdk.readLeagueSchedule(owner)).to.include({ nextId: null, renews: false });
    expect((await end()).collected.eth).to.equal("2");
  });
});
