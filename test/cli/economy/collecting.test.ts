import { loadFixture, setCode, time } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { formatEther, parseEther, Wallet } from "ethers";
import { ethers } from "hardhat";
import { ALL_CARDS, deckDesignIds, FORMATS, KIT_WEIGHTS, priceOfCards } from "../../../src/entries/engine";
import { deploy, shippedSettings } from "../../../src/entries/ops";
import * as sdk from "../../../src/entries/sdk";
import { deckListLines } from "../../../src/modes/pepemon/formats/deck-list";
import { scrapSpares } from "../../../src/modes/shop/sdk";
import { accountKey, cliEnvironment, connectLocally, type LoopbackServer } from "../../support/chain";
import { fairdeck, scratchFile } from "../../support/cli";
import { withExtraCommon } from "../../support/deck-variants";
import { mineUntilReady } from "../../support/entropy";
import { serveMiningChain } from "../../support/mining-node";

const DAY = 86_400;
const ANN = 3;
const [STARTER] = FORMATS.standard.starters;
const SETTINGS = { ...shippedSettings("local"), demmortal: undefined, tournaments: undefined };
const { list: VARIANT, extra: EXTRA } = withExtraCommon(STARTER);
const whole = (amount: bigint) => formatEther(amount).replace(/\.0$/, "");

/** Ann has taken from the faucet. */
async function deployShipped() {
  const deployment = await deploy({
    settings: SETTINGS,
    rpc: ethers.provider,
    signer: new Wallet(accountKey(0)),
    pollingMs: 1,
  });
  const ann = await connectLocally(deployment, new Wallet(accountKey(ANN)));
  await sdk.takeFromFaucet(ann);
  return { deployment, ann, me: await sdk.accountOf(ann), prices: (await sdk.readCardPrices(ann)) as sdk.CardPrices };
}

async function farmCoins(player: sdk.Connection): Promise<void> {
  await sdk.stakePpdex(player, 1n);
  await time.increase(DAY);
  await sdk.unstakePpdex(player, "all");
  await sdk.harvestCoins(player);
}

describe("earning, scrapping, crafting and completing a deck", () => {
  let node: LoopbackServer;
  before(async () => void (node = await serveMiningChain()));
  after(() => node.close());

  async function start() {
    const game = await loadFixture(deployShipped);
    async function run(args: string | string[], { code = 0, stdin = "", account = ANN } = {}) {
      const env = cliEnvironment(game.deployment, node.url, account);
      const result = await fairdeck(typeof args === "string" ? args.split(" ") : args, { env, stdin });
      expect(result.exitCode, result.stderr).to.equal(code);
      return result;
    }
    const refusal = async (args: string | string[]) => (await run(args, { code: 2 })).stderr;
    const coins = async () => (await sdk.readBalances(game.ann, game.me)).coin;
    const sent = () => ethers.provider.getTransactionCount(game.me);
    return { ...game, run, refusal, coins, sent };
  }

  /** Plays on loan until a house deck is beaten, and gives the day's points. */
  async function winToday(ann: sdk.Connection): Promise<number> {
    for (let tries = 0; tries < 40; tries++) {
      const { battleId } = await sdk.enterLeague(ann);
      await mineUntilReady((await sdk.readLeagueBattle(ann, battleId)).ticket);
      const { points } = (await sdk.settleLeagueBattle(ann, battleId)).battle;
      if (points) return points;
    }
    throw new Error("the best deck on loan lost 40 battles in a row");
  }
  const nextDay = async () => time.increaseTo((Math.floor((await time.latest()) / DAY) + 1) * DAY);

  it("shows today's points, lists a finished day's coins, and pays them by a claim or with the next entry", async () => {
    const { ann, me, run, coins } = await start();
    const perPoint = parseEther(SETTINGS.league?.maxCoinsPerPoint as string);
    await nextDay();
    const points = await winToday(ann);
    const earned = BigInt(points) * perPoint;
    expect((await run("league earnings")).stdout).to.include(
      `Today: ${points} points of all players' ${points}. As things stand, they pay ${whole(earned)} COIN`,
    );
    const { lastBattleId } = await sdk.readLeagueStanding(ann, 1, me);
    expect((await run(`league replay ${lastBattleId} --brief`)).stdout).to.include(
      `That pays up to ${whole(earned)} COIN`,
    );
    expect((await run("todo")).stdout).not.to.include("COIN");
    expect((await run("league claim")).stdout).to.include("owes you nothing");

    await nextDay();
    expect((await run("todo")).stdout).to.include(`Collect ${whole(earned)} COIN that your league points have earned.`);
    expect(JSON.parse((await run("league earnings --json")).stdout)).to.include({ waiting: whole(earned) });
    expect((await run("league claim")).stdout).to.include(`Collected ${whole(earned)} COIN.`);

    const later = BigInt(await winToday(ann)) * perPoint;
    await nextDay();
    expect((await run("league play")).stdout).to.include(`Your entry collected ${whole(later)} COIN`);
    expect(await coins()).to.equal(earned + later);
  });

  it("scraps spares after showing their price, and leaves every saved deck whole", async () => {
    const { ann, me, run, coins, prices } = await start();
    for (const kit of ["Wildfire", "Wildfire", STARTER.name, STARTER.name]) await sdk.buyKit(ann, kit);
    // The second copy of a kit that Standard has no place for.
    await sdk.createDeck(ann, "Old", { pepemonId: 42, actionIds: Array.from({ length: 40 }, (_, i) => 43 + i) });
    await sdk.createDeck(ann, "New", STARTER);
    const spares = await sdk.readSpares(ann, me, await sdk.readSeasonFormat(ann));
    const value = priceOfCards(
      spares.map(({ design }) => design),
      prices.scrap,
    );

    const declined = await run("shop scrap --spares", { stdin: "n\n" });
    expect(declined.stderr).to.include(`Scrapping ${spares.length} cards pays ${whole(value)} COIN`);
    expect([declined.stdout, await coins()]).to.deep.equal(["Nothing was scrapped.\n", 0n]);
    await run("shop scrap --spares --yes");
    expect(await coins()).to.equal(value);
    expect((await sdk.readDecksOf(ann, me)).map(({ missingCardId }) => missingCardId)).to.deep.equal([null, null]);
    expect((await run("shop scrap --spares")).stdout).to.equal("You have no spare cards.\n");
  });

  it("scraps no spare that has gone into a deck since its price was shown", async () => {
    const { ann, me, coins } = await start();
    await sdk.buyKit(ann, "Wildfire");
    const shown = (await sdk.quoteScrap(ann, me, "spares")).cards.map(({ id }) => id);
    await sdk.createDeck(ann, "Old", { pepemonId: 1, actionIds: Array.from({ length: 40 }, (_, i) => 2 + i) });
    await expect(scrapSpares(ann, shown)).to.be.rejectedWith("is no longer a spare, so nothing was scrapped");
    expect(await coins()).to.equal(0n);
  });

  it("scraps named cards, says which deck that breaks, and still verifies their pack and battle", async () => {
    const { ann, run, refusal, sent } = await start();
    await sdk.buyKit(ann, STARTER.name);
    await sdk.createDeck(ann, "Mine", STARTER);
    await run("league play --settle");
    await run("shop buy pack --open");
    const before = await sent();
    expect(await refusal("shop scrap 1-50 --yes")).to.include("does not hold card 50");
    expect(await refusal("shop scrap")).to.include("give the cards' ids or --spares");
    expect(await refusal("shop scrap 1 --spares")).to.include("not both");
    expect(await refusal("shop scrap 1")).to.include("pass --yes");
    expect(await sent()).to.equal(before);

    const { stdout, stderr } = await run("shop scrap 1-41, 42-49 7 --yes");
    expect(stderr).to.include('Your deck 1, "Mine", loses a card');
    expect(stdout).to.include("You scrapped 49 cards");
    for (const check of ["verify pack 1", "verify league 1"])
      expect(JSON.parse((await run(`${check} --json`)).stdout)).to.include({ status: "match" });
    expect((await run("deck list")).stdout).to.include("has lost card 1");
  });

  it("crafts any design by name, after showing its price and that the format has no use for it", async () => {
    const { ann, me, run, refusal, coins, prices } = await start();
    const [{ name, rarity }] = ALL_CARDS.designs;
    const price = 2n * prices.craft[rarity];
    expect(await refusal(["shop", "craft", name, "2", "--yes"])).to.include(
      `this needs ${whole(price)} COIN, and the account has 0`,
    );
    expect(await refusal(["shop", "craft", `${name}x`])).to.include(`did you mean "${name}"`);
    await farmCoins(ann);
    const before = await coins();
    expect((await run(["shop", "craft", name], { stdin: "n\n" })).stdout).to.equal("Nothing was crafted.\n");
    const { stderr } = await run(["shop", "craft", name.toUpperCase(), "2"], { stdin: "y\n" });
    expect(stderr)
      .to.include(`costs ${whole(price)} COIN`)
      .and.include("A deck in Standard may hold none of it.");
    expect(await coins()).to.equal(before - price);
    expect((await sdk.readPepemonCardsOf(ann, me)).map(({ designId }) => designId)).to.deep.equal([1, 1]);
  });

  it("completes a deck from a kit and crafting, buys nothing unless it can finish, and does it once", async () => {
    const { ann, me, run, refusal, sent, prices } = await start();
    const file = scratchFile("Variant.txt", deckListLines(VARIANT).join("\n"));
    const kitPrice = priceOfCards(
      deckDesignIds(STARTER).map((id) => ALL_CARDS.designs[id - 1]),
      KIT_WEIGHTS,
    );
    const unfunded = await sent();
    expect(await refusal(["deck", "complete", file, "--yes"]))
      .to.include(`this needs ${whole(prices.craft.common)} COIN`)
      .and.include("Coins come from");
    const inPpdex = await run(["deck", "complete", file, "--pay", "ppdex"], { stdin: "n\n" });
    expect(inPpdex.stderr).to.match(/^In all: \d+ PPDEX\.$/m);
    expect(await sent()).to.equal(unfunded);

    await farmCoins(ann);
    const funded = await sent();
    expect(await refusal(["deck", "complete", file, "--yes", "--name", "x".repeat(65)])).to.include("at most 64 bytes");
    const { stderr } = await run(["deck", "complete", file], { stdin: "n\n" });
    expect(stderr).to.include(`In all: ${kitPrice} PPDEX and ${whole(prices.craft.common)} COIN.`);
    expect(await sent()).to.equal(funded);

    const done = JSON.parse((await run(["deck", "complete", file, "--yes", "--json"])).stdout);
    expect(done.purchases.map(({ name }: { name: string }) => name)).to.deep.equal([`${STARTER.name} kit`, EXTRA]);
    expect(await sdk.readDeck(ann, done.deckId)).to.include({ name: "Variant", missingCardId: null });
    expect((await sdk.readBalances(ann, me)).ppdex).to.equal(parseEther(`${1000n - kitPrice}`));
    const saved = await sent();
    expect((await run(["deck", "complete", file])).stdout).to.include("is this deck already");
    expect(await sent()).to.equal(saved);
  });

  it("plans with any source of cards, pays a kit in the token that the account has, and refuses a stale plan", async () => {
    const { ann, me, deployment } = await start();
    const [pepemonId] = deckDesignIds(STARTER);
    const stall: sdk.CardSource = {
      verb: "haggle for",
      readOffers: async () => [{ id: "a", name: "A bargain", designIds: [pepemonId], prices: { ppdex: 1n }, stock: 1 }],
      buy: async () => [],
    };
    const own = await sdk.planDeckCompletion(ann, me, STARTER, { sources: [stall] });
    expect([own.total, own.unavailable.length]).to.deep.equal([{ ppdex: 1n, coin: 0n }, 40]);

    await farmCoins(ann);
    const ppdex = await ethers.getContractAt(
      "TestPPDEX",
      deployment.pepemon?.ppdex as string,
      await ethers.getSigner(me),
    );
    await ppdex.transfer(await ppdex.getAddress(), parseEther("1000"));
    const plan = await sdk.planDeckCompletion(ann, me, STARTER);
    expect(plan.purchases.map(({ currency }) => currency)).to.deep.equal(["coin"]);
    await sdk.buyMissingCards(ann, plan);
    await expect(sdk.buyMissingCards(ann, plan)).to.be.rejectedWith("have changed since this plan was made");
  });

  it("sells Standard's pack by default, and a later pack and kit only from their time", async () => {
    const { ann, me, run, refusal, sent } = await start();
    const { packs } = JSON.parse((await run("shop buy pack 6 --open --json")).stdout);
    const legal = FORMATS.standard.designs.map(({ name }) => name);
    for (const { cards } of packs) {
      expect(legal).to.include.members(cards.map(({ name }: { name: string }) => name));
      expect(cards[4].rarity).not.to.equal("common");
    }
    expect((await run("verify pack 6")).stdout).to.include(`drew from ${legal.length} designs`);
    expect(await refusal("shop buy pack --format open")).to.include("it has packs for Standard");

    const from = (await time.latest()) + DAY;
    const date = new Date(from * 1000).toISOString().replace(".000", "");
    expect((await run(["shop", "add-pack", "open", "--from", date], { account: 0 })).stderr).to.include(
      "The Open pack sells for 15 PPDEX",
    );
    await run(["shop", "add-kit", "Later", scratchFile("v.txt", deckListLines(VARIANT).join("\n")), "--from", date], {
      account: 0,
    });
    const before = await sent();
    for (const line of ["shop buy pack --format open", "shop buy kit Later"])
      expect(await refusal(line)).to.include("is not on sale until");
    expect(await sent(), "no approval is paid for").to.equal(before);
    expect((await run("shop list")).stdout).to.include("Later is sold later, from ");
    const offered = async () =>
      (await sdk.planDeckCompletion(ann, new Wallet(accountKey(9)).address, VARIANT)).purchases.map(
        ({ offer }) => offer.name,
      );
    expect(await offered()).not.to.include("Later kit");

    await time.increaseTo(from);
    expect(await offered()).to.deep.equal(["Later kit"]);
    await run("shop buy pack --format 0");
    await run("shop buy pack");
    expect((await sdk.readPacksOf(ann, me)).slice(-2).map(({ formatId }) => formatId)).to.deep.equal([0, 1]);
  });

  it("tells the new terms, and finds a record that hides or swaps the earnings", async () => {
    const { deployment, run, prices } = await start();
    expect((await run("verify deployment")).stdout)
      .to.include(`Crafting a card costs ${whole(prices.craft.common)} COIN for a common`)
      .and.include(`Scrapping a card pays ${whole(prices.scrap.common)} COIN for a common`)
      .and.include("The shop sells packs for Standard, each with a rare or better.")
      .and.include(`Each day's league points share ${SETTINGS.league?.coinsPerDay} COIN`);

    const league = deployment.league as NonNullable<sdk.Deployment["league"]>;
    const other = await ethers.deployContract("Earnings", [deployment.pepemon?.coin, 1, 1]);
    for (const earnings of [undefined, await other.getAddress()]) {
      const { problems } = await sdk.verifyDeployment(
        await connectLocally({ ...deployment, league: { ...league, earnings } }),
      );
      for (const contract of ["GameCoin", "League"])
        expect(problems.join(" ")).to.include(`${contract} uses ${league.earnings} as its earnings`);
    }
  });

  it("pays the shop nothing while a minter of the coin has unknown code", async () => {
    const { deployment, refusal } = await start();
    const earnings = deployment.league?.earnings as string;
    await setCode(earnings, `${await ethers.provider.getCode(earnings)}00`);
    expect(await refusal(["shop", "buy", "kit", STARTER.name])).to.include(
      `Earnings at ${earnings} does not have the code`,
    );
  });
});
