import { expect } from "chai";
import { keeperPass, shippedSettings } from "../../src/entries/ops";
import * as sdk from "../../src/entries/sdk";
import { fairdeck } from "../support/cli";
import { openStage, QUICK, type Stage } from "../support/stage";

describe("fairdeck todo", () => {
  let stage: Stage;
  before(async () => void (stage = await openStage()));
  after(() => stage.close());

  it("lists each thing until its own command has done it, the nearest deadline first", async () => {
    const deployment = await stage.deploy(shippedSettings("local"));
    const env = stage.env(1, deployment);
    const todo = async () => JSON.parse((await fairdeck(["todo", "--json"], { env })).stdout).needs as sdk.Need[];
    const player = await stage.connect(deployment, 1);
    await sdk.mintDemmortalCards(player, 20);
    await stage.wait(86_400);
    for (let pass = 0; pass < 3; pass++)
      await keeperPass(await stage.connect(deployment, 5), QUICK).then(() => stage.mine(3));
    await sdk.takeFromFaucet(player);
    await sdk.buyPacks(player, 1);
    await stage.mine(3);

    const needs = await todo();
    expect(needs.map(({ id }) => id)).to.deep.equal(["pack 1", "claim prizes"]);
    expect(await todo()).to.deep.equal(needs);
    expect((await fairdeck(["todo"], { env })).stdout).to.match(
      /^Open pack 1\. Do it by .* UTC\.\n {2}fairdeck shop open 1\n/,
    );
    for (const { command } of needs)
      expect((await fairdeck(command.split(" "), { env })).exitCode, command).to.equal(0);
    expect((await fairdeck(["todo"], { env })).stdout).to.match(/^Nothing is waiting for 0x/);
  });
});
