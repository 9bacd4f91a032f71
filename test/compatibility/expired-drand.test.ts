import { expect } from "chai";
import { keeperPass } from "../../src/entries/ops";
import * as sdk from "../../src/entries/sdk";
import type { Deployment } from "../../src/entries/sdk";
import { fairdeck } from "../support/cli";
import { serveBeacons } from "../support/drand";
import { openStage, QUICK, seatPlayer, type Stage } from "../support/stage";
import { RECORDED_AT, RECORDED_WAIT_SECONDS, redeployOn } from "./releases";

const DAY = 86_400;
const FLAG = "--release-without-relay";

describe("the advice of a command that meets an expired seed of 0.3.0's drand source, with no relay", () => {
  let stage: Stage;
  let deployment: Deployment;
  let reset: () => Promise<void>;
  const run = (line: string, account = 1) =>
    fairdeck(line.split(" "), { env: stage.env(account, deployment), isUnverified: true });

  async function succeed(line: string, account?: number): Promise<string> {
    const { exitCode, stdout, stderr } = await run(line, account);
    expect(exitCode, `${line}: ${stderr}`).to.equal(0);
    return stdout;
  }

  /** The commands that a refusal names. */
  async function adviceOf(line: string): Promise<string[]> {
    const { exitCode, stderr } = await run(line);
    expect([exitCode, stderr.includes("may still be playable")], stderr).to.deep.equal([2, true]);
    if (stderr.includes(`give ${FLAG}`)) return [`${line} ${FLAG}`];
    return [...stderr.matchAll(/run `fairdeck (.*?)`/g)].map(([, command]) => command);
  }

  /** The seed expires right after the transaction that asks for it. */
  async function adviceAfterLongWait(line: string): Promise<string[]> {
    stage.rpc.trouble = stage.waitAfterMining(RECORDED_WAIT_SECONDS + DAY);
    return adviceOf(line).finally(() => (stage.rpc.trouble = () => undefined));
  }

  before(async () => {
    stage = await openStage(undefined, { genesisTime: RECORDED_AT });
    deployment = await redeployOn(stage, "0.3.0", "drand");
    await seatPlayer(stage, deployment, 2);
    await sdk.mintDemmortalCards((await seatPlayer(stage, deployment, 1)).connection, 40);
    await stage.wait(DAY);
    await succeed("lottery commit-reveal");
    reset = await stage.snapshot();
  });
  beforeEach(() => reset());
  after(() => stage.close());

  it("commits the reveal anew", async () => {
    await stage.wait(RECORDED_WAIT_SECONDS + DAY);
    expect(await adviceOf("lottery keep-seed")).to.deep.equal([
      `lottery void ${FLAG}`,
      `lottery commit-reveal ${FLAG}`,
    ]);
    const [advice] = await adviceOf("lottery reveal");
    expect(await succeed(advice)).to.contain("The cards will be dealt from");
  });

  it("voids the draw that cannot be settled", async () => {
    const relay = await serveBeacons();
    await stage.wait(63);
    await keeperPass(await stage.connect(deployment, 5, [relay.url]), { ...QUICK, onEvent: () => undefined }).finally(
      relay.close,
    );
    await stage.wait(RECORDED_WAIT_SECONDS + DAY);
    const [advice] = await adviceOf("lottery settle");
    expect(await succeed(advice)).to.contain("Draw 1 is void");
  });

  it("ends the last league battle, and enters the next", async () => {
    await succeed("league play");
    await stage.wait(RECORDED_WAIT_SECONDS + DAY);
    const [advice] = await adviceOf("league play --settle");
    stage.rpc.trouble = stage.waitAfterMining(RECORDED_WAIT_SECONDS + DAY);
    expect(await succeed(advice)).to.contain("You entered league battle 2");
  });

  it("opens the pack, and buys no other", async () => {
    const [advice] = await adviceAfterLongWait("shop buy pack --open");
    expect(await succeed(advice)).to.match(/^Pack 1 expired unopened/);
  });

  it("opens the pack when the node is slow to mine its purchase", async () => {
    const waitAfterMining = stage.waitAfterMining(RECORDED_WAIT_SECONDS + DAY);
    stage.rpc.trouble = async (method, params) => {
      const trouble = await waitAfterMining(method, params);
      // No transaction is mined until its sender has looked for it once.
      if (method === "eth_getTransactionReceipt") await stage.mine();
      return trouble;
    };
    await stage.node.send("evm_setAutomine", [false]);
    const advice = await adviceOf("shop buy pack --open").finally(() => stage.node.send("evm_setAutomine", [true]));
    expect(advice).to.deep.equal([`shop open ${FLAG}`]);
  });

  it("ends the battle of an accepted challenge", async () => {
    await succeed(`battle challenge ${stage.anvil.account(1).address}`, 2);
    const [advice] = await adviceAfterLongWait("battle accept 1 --settle");
    await succeed(advice);
    expect(await sdk.readUnsettledBattles(await stage.connect(deployment, 1))).to.deep.equal([]);
  });
});
