import { expect } from "chai";
import { parseEther, parseUnits, toQuantity } from "ethers";
import { readFileSync } from "node:fs";
import { earlierArena } from "../../src/earlier/arena/contract";
import { FIRST_SET } from "../../src/entries/engine";
import { type KeeperLoopOptions, shippedSettings } from "../../src/entries/ops";
import * as sdk from "../../src/entries/sdk";
import { type Deployment, deploymentFormat, readFormat } from "../../src/entries/sdk";
import { shopContract } from "../../src/modes/pepemon/sdk/contracts";
import { RECORDED_AT, releasedFile, releasedTransactions, WETH } from "../compatibility/releases";
import { repeatUntil } from "../support/search";
import { openTestnet, type Testnet } from "../support/testnet";
import { type WatchedKeeper, watchKeeper } from "../support/watched-keeper";

const DAY = 86_400;
const [ALICE, BOB, KEEPER, SECOND_KEEPER] = [1, 2, 5, 6];
/** The sale of a recorded deployment ends a day after this. */
const NO_LIMIT = { unpaidBudget: parseEther("1000") };
/** 10,000 an hour, on blocks of 12 s. */
const BATTLES_A_BLOCK = 34;

const GAMES = [
  { release: "0.2.0", rules: "osaka", backlog: { battles: 200, packs: 500, challenges: 620 } },
  { release: "today", rules: "amsterdam", backlog: { battles: 60, packs: 132, challenges: 20 } },
] as const;

for (const { release, rules, backlog } of GAMES) {
  describe(`a keeper with a backlog, on a deployment of ${release} under ${rules}`, () => {
    let testnet: Testnet;
    let deployment: Deployment;
    let alice: sdk.Connection;
    let bob: sdk.Connection;
    let deckIds: number[];
    let snapshot: unknown;
    let keepers: WatchedKeeper[];

    const addressOf = (index: number) => testnet.chain.account(index).address;
    const logged = (name: string) => keepers.flatMap(({ events }) => events).filter(({ event }) => event === name);
    const doneIn = (job: string) => logged("done").flatMap((event) => (event.job === job ? [Number(event.block)] : []));
    const unsettled = async () => (await sdk.readUnsettledBattles(alice)).length;

    async function sendAs(index: number, call: { to: string | null; data: string } | Promise<sdk.Call>): Promise<void> {
      const { to, data, value = 0n } = (await call) as sdk.Call;
      const request = { from: addressOf(index), to, data, value: toQuantity(value), gas: toQuantity(14_000_000) };
      await testnet.node.send("eth_sendTransaction", [request]);
    }

    /** Twenty to a block, so that no hash expires while a backlog is made. */
    async function together(sends: (() => Promise<void>)[]): Promise<void> {
      await testnet.node.send("evm_setAutomine", [false]);
      for (const [i, send] of sends.entries()) {
        await send();
        if (i % 20 === 19 || i === sends.length - 1) await testnet.mine();
      }
      await testnet.node.send("evm_setAutomine", [true]);
    }

    async function deployRelease(): Promise<Deployment> {
      await testnet.node.send("hardhat_setCode", [WETH, "0x60205ff3"]);
      for (const transaction of releasedTransactions(release, "blockHash")) await sendAs(0, transaction);
      return readFormat(deploymentFormat, readFileSync(releasedFile(release, "blockHash.deployment.json")));
    }

    async function challenge(count: number): Promise<number[]> {
      const arena = sdk.arenaContract(alice);
      const [{ entryFee }, before] = [await sdk.readArenaTerms(alice), Number(await arena.challengeCount())];
      const offer = [addressOf(BOB), deckIds[0]] as const;
      const call =
        (await earlierArena(alice))?.makeChallenge.populateTransaction(...offer, 0, { value: entryFee }) ??
        arena.makeChallenge.populateTransaction(...offer, { value: entryFee });
      await together(Array.from({ length: count }, () => () => sendAs(ALICE, call)));
      return Array.from({ length: count }, (_, i) => before + i + 1);
    }

    /** Gives a way to start each battle, so that a test can choose when. */
    async function prepareBattles(count: number): Promise<(() => Promise<void>)[]> {
      const ids = await challenge(count);
      const [{ entryFee }, { versionId }] = [await sdk.readArenaTerms(bob), await sdk.readChallenge(bob, ids[0])];
      const earlier = await earlierArena(bob);
      const accept = (id: number) =>
        earlier?.acceptChallenge.populateTransaction(id, deckIds[1], versionId, 0, { value: entryFee }) ??
        sdk.arenaContract(bob).acceptChallenge.populateTransaction(id, deckIds[1], versionId, { value: entryFee });
      return ids.map((id) => () => sendAs(BOB, accept(id)));
    }

    async function startBattles(count: number): Promise<void> {
      await together(await prepareBattles(count));
      await testnet.mine(3);
    }

    async function buyPacks(count: number): Promise<void> {
      for (let bought = 0; bought < count; bought += 66) {
        if (bought > 0) await testnet.wait(DAY);
        await sdk.takeFromFaucet(bob).catch(() => testnet.wait(DAY).then(() => sdk.takeFromFaucet(bob)));
        await sdk.buyPacks(bob, Math.min(66, count - bought));
      }
      await testnet.mine(3);
    }

    async function startKeeper(index = KEEPER, options: KeeperLoopOptions = {}): Promise<WatchedKeeper> {
      await testnet.node.send("evm_setAutomine", [false]);
      keepers.push(await watchKeeper(testnet.rpc.url, deployment, testnet.chain.account(index), options));
      return keepers[keepers.length - 1];
    }

    let stopped: WatchedKeeper[];
    async function nextBlock(count = 1): Promise<void> {
      const rest = () => Promise.all(keepers.filter((one) => !stopped.includes(one)).map((one) => one.rest()));
      await rest();
      for (let mined = 0; mined < count; mined++) {
        await testnet.mine();
        await rest();
      }
    }

    before(async () => {
      testnet = await openTestnet(shippedSettings("local"), { rules, genesisTime: RECORDED_AT });
      deployment = release === "today" ? await testnet.deploy() : await deployRelease();
      [alice, bob] = [await testnet.connect(deployment, ALICE), await testnet.connect(deployment, BOB)];
      deckIds = [];
      for (const [i, player] of [alice, bob].entries()) {
        await sdk.takeFromFaucet(player);
        const starter = FIRST_SET.starters[i];
        await sdk.buyKit(player, starter.name);
        deckIds.push((await sdk.createDeck(player, starter.name, starter)).deckId);
      }
      await sdk.mintDemmortalCards(alice, 40);
      await testnet.wait(DAY);
      await sdk.commitReveal(alice);
      await testnet.mine(3);
      await sdk.completeReveal(alice);
      const { id } = await sdk.commitDraw(alice);
      await testnet.mine(3);
      await sdk.settleDraw(alice, id);
      snapshot = await testnet.node.send("evm_snapshot", []);
    });
    beforeEach(() => void ([keepers, stopped] = [[], []]));
    afterEach(async () => {
      for (const keeper of keepers) await keeper.stop();
      testnet.rpc.trouble = () => undefined;
      await testnet.node.send("evm_revert", [snapshot]);
      await testnet.node.send("evm_setAutomine", [true]);
      snapshot = await testnet.node.send("evm_snapshot", []);
    });
    after(() => testnet.close());

    it("settles at the pace of 10,000 an hour, and gets every fee", async () => {
      await startBattles(2 * BATTLES_A_BLOCK);
      const before = await testnet.node.getBalance(addressOf(KEEPER));
      await startKeeper();
      await nextBlock(2);
      expect([await unsettled(), doneIn("settleBattle").length]).to.deep.equal([0, 2 * BATTLES_A_BLOCK]);

      const hashes = [...new Set(logged("done").map(({ hash }) => String(hash)))];
      const receipts = await Promise.all(hashes.map((hash) => testnet.node.getTransactionReceipt(hash)));
      const spent = receipts.reduce((total, receipt) => total + (receipt?.fee ?? 0n), 0n);
      const earned = BigInt(2 * 2 * BATTLES_A_BLOCK) * (await sdk.readArenaTerms(alice)).entryFee;
      expect((await testnet.node.getBalance(addressOf(KEEPER))) - before).to.equal(earned - spent);
      expect(await testnet.node.getCode(String(receipts[0]?.contractAddress))).to.equal("0x");
    });

    it("calls done only what it did, and loses no job of a batch to one that fails", async () => {
      await startBattles(6);
      await buyPacks(1);
      await startKeeper(KEEPER, NO_LIMIT);
      await keepers[0].rest();
      const first = { gasPrice: toQuantity(parseUnits("100", "gwei")), gas: toQuantity(3_000_000) };
      const { settle } = sdk.arenaContract(bob);
      for (const call of [
        await settle.populateTransaction(3),
        await shopContract(bob).openPacks.populateTransaction([1]),
      ]) {
        await testnet.node.send("eth_sendTransaction", [{ ...call, ...first, from: addressOf(BOB) }]);
      }
      await nextBlock();
      const idsOf = (name: string) =>
        logged(name).flatMap(({ job, id, ids }) => (/Battle|Packs/.test(String(job)) ? [id ?? ids] : []));
      expect(idsOf("done")).to.have.members([1, 2, 4, 5, 6]);
      expect(idsOf("overtaken")).to.have.members([3, "1"]);
      expect([await unsettled(), logged("failed")]).to.deep.equal([0, []]);
    });

    it(`commits and settles a draw on time behind ${backlog.battles} battles, ${backlog.packs} packs and ${backlog.challenges} unanswered challenges`, async () => {
      await challenge(backlog.challenges);
      await buyPacks(backlog.packs);
      await startBattles(backlog.battles);
      await testnet.wait(DAY);
      if ((await sdk.readLottery(alice)).step === "commit") {
        const { id } = await sdk.commitDraw(alice);
        await testnet.mine(3);
        await sdk.settleDraw(alice, id);
      }
      await startKeeper(KEEPER, NO_LIMIT);
      await keepers[0].rest();
      await testnet.wait(DAY);
      const due = await testnet.node.getBlockNumber();
      await repeatUntil("the draw", () => doneIn("settleDraw").length > 0, nextBlock, 8);

      const { commitBlock, ticket } = await sdk.readDraw(alice, (await sdk.readLottery(alice)).drawCount);
      expect([commitBlock - due, doneIn("settleDraw")[0] - (ticket + 1)]).to.deep.equal([1, 1]);
      expect(Math.max(...doneIn("openPacks"))).to.be.at.least(commitBlock);
      const isClear = async () => (await unsettled()) + (await sdk.readSealedPacks(alice)).length === 0;
      await repeatUntil("the backlog", isClear, nextBlock, 20);
      expect([logged("failed"), doneIn("forfeitBattle"), doneIn("releasePacks")]).to.deep.equal([[], [], []]);
    });

    if (release === "0.2.0") {
      it("spends only its budget on packs that pay nothing, and keeps the hashes of all the rest", async () => {
        await buyPacks(264);
        await startBattles(1);
        // Without the history contract a hash lasts 256 blocks.
        await testnet.node.send("hardhat_setCode", ["0x0000F90827F1C53a10cb7A02335B175320002935", "0x"]);
        await testnet.mine(130);
        await startKeeper();
        await nextBlock(3);
        expect([doneIn("openPacks").length, await unsettled()]).to.deep.equal([1, 0]);
        expect(logged("deferred")[0].reason).to.contain("0.002 ETH an hour");
        const sealed = await sdk.readSealedPacks(alice, 264);
        for (const ticket of new Set(sealed.map((pack) => pack.ticket))) {
          expect(await sdk.readSeedExpiry(alice, ticket), `ticket ${ticket}`).to.equal(null);
        }
      });
      return;
    }

    it("lets a draw take the place of transactions that no block takes", async () => {
      await startBattles(5);
      testnet.rpc.trouble = (method, [raw]) =>
        method === "eth_sendRawTransaction" && String(raw).length > 1000 ? "drop" : undefined;
      await startKeeper();
      await nextBlock();
      await testnet.wait(DAY);
      await nextBlock();
      expect(logged("replanned")[0].reason).to.contain("an urgent job");
      expect(doneIn("commitDraw")).to.deep.equal([await testnet.node.getBlockNumber()]);
    });

    it("goes on at once after a reorg that leaves a gap in its nonces", async () => {
      const [first, second] = await prepareBattles(2);
      await first();
      await testnet.mine(1);
      await second();
      await testnet.mine(1);
      const fork = await testnet.node.send("evm_snapshot", []);
      await startKeeper();
      await nextBlock(2);
      expect([doneIn("settleBattle").length, logged("sent").length]).to.deep.equal([1, 2]);
      // As on a real node, the keeper sees only the new chain, which is as high as the old.
      let endReorg = () => {};
      const reorg = new Promise<undefined>((resolve) => (endReorg = () => resolve(undefined)));
      testnet.rpc.trouble = () => reorg;
      await testnet.node.send("evm_revert", [fork]);
      await testnet.mine(2);
      endReorg();
      await nextBlock();
      expect([await unsettled(), logged("replanned").length]).to.deep.equal([0, 1]);
    });

    it("wastes under one transaction in ten beside a second keeper, which takes over when it stops", async () => {
      const starts = await prepareBattles(14);
      await Promise.all([startKeeper(KEEPER), startKeeper(SECOND_KEEPER)]);
      for (const start of starts.slice(0, 12)) {
        await start();
        await nextBlock();
      }
      await nextBlock(4);
      const nonces = await Promise.all(
        [KEEPER, SECOND_KEEPER].map((index) => testnet.node.getTransactionCount(addressOf(index))),
      );
      expect([await unsettled(), doneIn("settleBattle").length, nonces[0] + nonces[1]]).to.deep.equal([0, 12, 13]);

      stopped = keepers.filter(({ events }) => !events.some(({ event }) => event === "standingBy"));
      expect(stopped).to.have.length(1);
      await stopped[0].stop();
      await starts[12]();
      await nextBlock(4);
      await repeatUntil(
        "the second keeper",
        async () => (await unsettled()) === 0,
        () => nextBlock(),
        100,
      );
      expect(logged("failed")).to.deep.equal([]);
    });

    it("says when it settles at a loss", async () => {
      await startBattles(1);
      await testnet.node.send("hardhat_setNextBlockBaseFeePerGas", [toQuantity(parseUnits("50", "gwei"))]);
      await testnet.mine();
      await startKeeper();
      await nextBlock();
      const [{ earnedEth, costEth, breakEvenGwei }] = logged("atALoss");
      expect([await unsettled(), earnedEth]).to.deep.equal([0, "0.001"]);
      expect(Number(costEth)).to.be.above(0.001);
      expect(Number(breakEvenGwei)).to.be.within(1, 10);
    });
  });
}
