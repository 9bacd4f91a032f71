import { expect } from "chai";
import { shippedSettings } from "../../src/entries/ops";
import * as sdk from "../../src/entries/sdk";
import { type Relay, serveBeacons, TEST_NETWORK } from "../support/drand";
import { type Running, startFairdeck, until } from "../support/processes";
import { badDay, RPC_SECRET, UNDERPRICED } from "../support/public-rpc";
import { openStage, seatPlayer, type Stage } from "../support/stage";
import { startChallenge } from "../support/challenge";

const DAY = 86_400;
const SOURCES = {
  "block hashes": shippedSettings("local").entropy,
  drand: { kind: "drand", leadSeconds: 3, waitSeconds: DAY, network: TEST_NETWORK },
} as const;

describe("fairdeck keeper, with timed blocks and a bad RPC", () => {
  let stage: Stage;
  let relay: Relay;
  let keepers: Running[];

  beforeEach(async () => void ([stage, relay, keepers] = [await openStage(), await serveBeacons(), []]));
  afterEach(async function () {
    if (this.currentTest?.isFailed()) for (const keeper of keepers) process.stderr.write(keeper.output().slice(-4000));
    for (const keeper of keepers) await keeper.kill("SIGKILL");
    relay.close();
    await stage.close();
  });

  for (const [source, entropy] of Object.entries(SOURCES)) {
    it(`plays every game under ${source}, through a kill -9, a second keeper and a reorg`, async () => {
      const deployment = await stage.deploy({ ...shippedSettings("local"), entropy });
      const [alice, bob] = [await seatPlayer(stage, deployment, 1), await seatPlayer(stage, deployment, 2)];
      const reader = alice.connection;
      await sdk.mintDemmortalCards(reader, 100);
      await startChallenge(alice, bob);
      await sdk.buyPacks(bob.connection, 2);
      await stage.wait(DAY);
      await stage.node.send("evm_setIntervalMining", [1]);
      const firstTimedBlock = (await stage.node.getBlockNumber()) + 1;

      function startKeeper(index: number): Running {
        const args = ["keeper", "--json", "--interval", "1", "--resend-after", "2", "--rpc-timeout", "2"];
        keepers.push(startFairdeck(args, { ...stage.env(index, deployment), FAIRDECK_DRAND_URLS: relay.url }));
        return keepers[keepers.length - 1];
      }
      async function isAllPlayed(): Promise<boolean> {
        const [draws, battles, packs] = [
          await sdk.readDraws(reader),
          await sdk.readUnsettledBattles(reader),
          await sdk.readSealedPacks(reader),
        ];
        return draws[0]?.status === "settled" && battles.length === 0 && packs.length === 0;
      }

      stage.rpc.trouble = badDay(undefined, "drop", UNDERPRICED, "lose-answer", "hang");
      const killed = startKeeper(5);
      await until(() => killed.output().includes('"event":"sent"'));
      await killed.kill("SIGKILL");
      const survivors = [startKeeper(5), startKeeper(6)];
      await until(isAllPlayed);

      // Undoes every block since the keepers began. They remember none of them, and so do it all again.
      const depth = (await stage.node.getBlockNumber()) - firstTimedBlock;
      await stage.node.send("anvil_reorg", [depth, []]);
      expect(await sdk.readDraws(reader)).to.deep.equal([]);
      await until(isAllPlayed);

      for (const keeper of survivors) {
        expect(await keeper.kill("SIGTERM"), keeper.output()).to.equal(0);
        expect(keeper.output()).to.contain('"event":"stopped"').and.not.contain(RPC_SECRET);
      }
      const verdicts = [
        await sdk.verifySeason(reader),
        await sdk.verifyBattle(reader, 1),
        await sdk.verifyPack(reader, 2),
      ];
      expect(verdicts.map(({ status }) => status)).to.deep.equal(["match", "match", "match"]);
      expect((await sdk.readLottery(reader)).drawCount).to.equal(1);
    });
  }
});
