import { expect } from "chai";
import { computeAddress, formatEther, parseEther, parseUnits, Wallet } from "ethers";
import { readFileSync } from "node:fs";
import path from "node:path";
import amsterdamGas from "../../snapshots/gas-amsterdam.json";
import osakaGas from "../../snapshots/gas.json";
import { roundAmount } from "../../src/core/formats";
import { drawPrize, FORMATS } from "../../src/entries/engine";
import { type KeeperEvent, keeperPass, shippedSettings } from "../../src/entries/ops";
import * as sdk from "../../src/entries/sdk";
import { type Relay, serveBeacons, withTestDrand } from "../support/drand";
import { LONG_TIMEOUT_MS } from "../support/effort";
import { ROOT } from "../support/root";
import { QUICK } from "../support/stage";
import { openTestnet, type Testnet } from "../support/testnet";
import { serveTimelock, TEST_TIMELOCK, type TimelockRelay } from "../support/timelock";

/** The prices that docs/figures.md gives. `dataFee` is for each transaction. */
const NETWORKS = [
  { name: "sepolia", rules: "amsterdam", gas: amsterdamGas, gwei: "1.2", dataFee: 0n },
  { name: "base-sepolia", rules: "osaka", gas: osakaGas, gwei: "0.01", dataFee: parseEther("0.000001") },
] as const;
const [HOUR, GAMES_OF_A_KIND, CARDS] = [3600, 3, 7777n];
const [MEMBERS, BATTLES] = [300, 20];
const MANUAL = readFileSync(path.join(ROOT, "docs/figures.md"), "utf8");
/** Each game begins at a fixed time, which fixes its drand round and so its seed. */
const GENESIS = Date.UTC(2040, 0) / 1000;
const { starters } = FORMATS.standard;

describe("the shipped fees", function () {
  this.timeout(LONG_TIMEOUT_MS);

  it("are the same on Hoodi as on Sepolia, whose gas rules it has", () => {
    const [hoodi, sepolia] = (["hoodi", "sepolia"] as const).map((name) => {
      const { demmortal, pepemon, league, tournaments } = shippedSettings(name);
      return { demmortal: { ...demmortal, weth: undefined }, pepemon, league, tournaments };
    });
    expect(hoodi).to.deep.equal(sepolia);
  });

  for (const { name, rules, gas, gwei, dataFee } of NETWORKS) {
    describe(`of ${name}, at ${gwei} gwei`, () => {
      const shipped = shippedSettings(name);
      const costOf = (gasUsed: number, transactions: number) =>
        BigInt(gasUsed) * parseUnits(gwei, "gwei") + BigInt(transactions) * dataFee;
      let testnet: Testnet;
      let relays: [Relay, TimelockRelay];
      let players: sdk.Connection[];
      let keeper: sdk.Connection;
      let deckIds: number[];
      let snapshot: unknown;

      /** Each game is alone, and so pays for a beacon and a transaction of its own. */
      async function expectToPay(
        lastJob: string,
        begin: (game: number, start: () => Promise<unknown>) => Promise<unknown>,
      ) {
        const done: KeeperEvent[] = [];
        for (let game = 0; game < GAMES_OF_A_KIND; game++) {
          const time = GENESIS + (game + 1) * 6 * HOUR;
          await testnet.node.send("evm_mine", [time - 600]);
          await begin(game, () => testnet.node.send("evm_setNextBlockTimestamp", [time]));
          // A duel's decks are opened in the first pass, and it is played in the second.
          for (const hours of [1, 2]) {
            await testnet.node.send("evm_mine", [time + hours * HOUR]);
            await testnet.node.send("evm_setNextBlockTimestamp", [time + hours * HOUR + 1]);
            await keeperPass(keeper, { ...QUICK, onEvent: (event) => event.event === "done" && done.push(event) });
          }
        }
        expect(done.filter(({ job }) => job === lastJob)).to.have.length(GAMES_OF_A_KIND);
        const earned = done.reduce((sum, { earnedEth }) => sum + parseEther(String(earnedEth)), 0n);
        const gasUsed = done.reduce((sum, event) => sum + Number(event.gasUsed), 0);
        expect(earned).to.be.at.least(costOf(gasUsed, new Set(done.map(({ hash }) => hash)).size));
      }

      before(async () => {
        const now = async () => Number((await testnet.node.getBlock("latest"))?.timestamp);
        relays = [await serveBeacons(), await serveTimelock(now)];
        const settings = {
          ...shipped,
          demmortal: undefined,
          // So that the players can afford any kit on their first day.
          pepemon: { ...shipped.pepemon, faucet: shippedSettings("local").pepemon?.faucet },
          tournaments: { ...shipped.tournaments, timelockNetwork: TEST_TIMELOCK },
        };
        const urls = { beacons: [relays[0].url], timelock: [relays[1].url] };
        testnet = await openTestnet(withTestDrand(settings, urls), { rules, genesisTime: GENESIS });
        const deployment = await testnet.deploy();
        [keeper, ...players] = await Promise.all([5, 1, 2].map((index) => testnet.connect(deployment, index)));
        deckIds = [];
        for (const [i, player] of players.entries()) {
          await sdk.takeFromFaucet(player);
          await sdk.buyKit(player, starters[i].name);
          deckIds.push((await sdk.createDeck(player, starters[i].name, starters[i])).deckId);
        }
      });
      beforeEach(async () => void (snapshot = await testnet.node.send("evm_snapshot", [])));
      afterEach(() => testnet.node.send("evm_revert", [snapshot]));
      after(() => (relays.forEach((relay) => relay.close()), testnet.close()));

      it("pay for a league battle", () =>
        expectToPay("settleLeagueBattle", (game, start) => start().then(() => sdk.enterLeague(players[game % 2]))));

      it("pay for a single pack", () =>
        expectToPay("openPacks", (game, start) => start().then(() => sdk.buyPacks(players[game % 2], 1))));

      it("pay for a challenge", () =>
        expectToPay("settleBattle", async (_, start) => {
          const offer = { opponent: await sdk.accountOf(players[1]), deckId: deckIds[0] };
          const { challengeId } = await sdk.makeChallenge(players[0], offer);
          await start();
          await sdk.acceptChallenge(players[1], await sdk.readChallenge(players[1], challengeId), deckIds[1]);
        }));

      it("pay for opening and playing a duel of one game", () =>
        expectToPay("settleTournament", async () => {
          const terms = {
            formatId: 1,
            places: 2,
            games: 1,
            stake: parseEther("1"),
            entrySeconds: HOUR / 2,
            openingSeconds: 6 * HOUR,
          };
          const { tournamentId } = await sdk.createTournament(players[0], terms);
          for (const [i, player] of players.entries())
            await sdk.enterTournament(player, tournamentId, starters[i], terms);
        }));

      it("let 300 members join from links and play 20 battles each, for what the manual says", async () => {
        const links = Array.from({ length: MEMBERS }, () => sdk.newInvitation(keeper));
        const funding = await sdk.fundInvitations(
          keeper,
          links.map(({ key }) => computeAddress(key)),
          parseEther("0.1"),
        );
        expect(funding).to.have.length.at.most(10);
        const guest = sdk.withSigner(keeper, Wallet.createRandom());
        const sent: sdk.Sent[] = [await sdk.acceptInvitation(keeper, links[0], await sdk.accountOf(guest))];
        for (let battle = 0; battle < BATTLES; battle++) {
          await testnet.node.send("evm_setNextBlockTimestamp", [GENESIS + (battle + 1) * 12 * HOUR]);
          const entry = await sdk.enterLeague(guest);
          await testnet.wait(60);
          await sdk.settleLeagueBattle(keeper, entry.battleId);
          sent.push(entry);
        }

        const feesOf = (all: sdk.Sent[]) =>
          costOf(
            all.reduce((sum, { gasUsed }) => sum + gasUsed, 0),
            all.length,
          );
        const spent = feesOf(sent) + BigInt(BATTLES) * (await sdk.readLeagueFee(keeper));
        // A node takes the last entry only if the account could pay its whole gas limit at twice the price.
        const last = await testnet.node.getTransaction(sent[BATTLES].hash);
        const link = roundAmount(spent + 2n * costOf(Number(last?.gasLimit), 1), "up");
        const total = feesOf(funding) + BigInt(MEMBERS) * link;
        if (name === "base-sepolia") expect(total).to.be.at.most(parseEther("0.3"));
        const [, saidLink, saidTotal] =
          new RegExp(`\\| \`${name}\`.*\\| +([\\d.]+) \\| +([\\d.]+) \\|`).exec(MANUAL) ?? [];
        const figures = `${formatEther(link)} a link and ${formatEther(total)} in all, in ${funding.length} transactions`;
        expect(parseEther(saidLink ?? "0"), figures).to.be.within(link, (link * 105n) / 100n);
        expect(parseEther(saidTotal), figures).to.be.within(total, (total * 105n) / 100n);
      });

      it("pay for six daily draws and a weekly one, with half the treasury of a full sale", () => {
        const { price, treasuryBps, dailyPrizeBps, rewardBps, rewardCap } = shipped.demmortal;
        const treasury = (CARDS * parseEther(price) * BigInt(treasuryBps)) / 10_000n / 2n;
        const rewards = [0, 1, 2, 3, 4, 5, 6]
          .map((period) => (drawPrize(treasury, dailyPrizeBps, period) * BigInt(rewardBps)) / 10_000n)
          .map((share) => (share < parseEther(rewardCap) ? share : parseEther(rewardCap)));
        const earned = 2n * rewards.reduce((sum, reward) => sum + reward);
        expect(earned).to.be.at.least(7n * costOf(gas.drawCommit + gas.drawSettleMean, 2));
      });
    });
  }
});
