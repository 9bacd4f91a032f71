import { expect } from "chai";
import { parseEther, toQuantity } from "ethers";
import { loadSettings } from "../../../src/entries/ops";
import * as sdk from "../../../src/entries/sdk";
import type { Deployment } from "../../../src/entries/sdk";
import { fairdeck, scratchFile } from "../../support/cli";
import { demmortalOnly, openStage, type Stage } from "../../support/stage";

const [START, DEARER, END] = ["2030-01-01T00:00Z", "2030-01-02T00:00Z", "2030-01-03T00:00Z"];
const unixTime = (time: string) => Date.parse(time) / 1000;

describe("a mint with a highest price", () => {
  let stage: Stage;
  let deployment: Deployment;
  let reset: () => Promise<void>;
  const mint = (maxPrice: string) =>
    fairdeck(["lottery", "mint", "2", "--max-price", maxPrice], { env: stage.env(1, deployment) });
  const openDearerPhase = () => stage.node.send("evm_mine", [unixTime(DEARER)]);

  before(async () => {
    stage = await openStage(undefined, { genesisTime: unixTime(START) - 3600 });
    const phases = [
      { start: START, end: DEARER, price: "0.005", maxPerWallet: 50 },
      { start: DEARER, end: END, price: "0.02", maxPerWallet: 50 },
    ];
    const usual = demmortalOnly();
    const file = scratchFile("fairdeck.json", {
      ...usual,
      demmortal: { ...usual.demmortal, saleSeconds: undefined, phases },
    });
    deployment = await stage.deploy((await loadSettings(file)).settings);
    await stage.node.send("evm_mine", [unixTime(START)]);
    reset = await stage.snapshot();
  });
  beforeEach(() => reset());
  after(() => stage.close());

  it("pays the phase's price up to that, and sends nothing once a dearer phase has opened", async () => {
    for (const most of ["0.005", "1"]) expect((await mint(most)).stdout).to.contain("for 0.01 ETH");
    await openDearerPhase();
    expect(await mint("0.005")).to.include({
      exitCode: 2,
      stderr:
        "fairdeck: nothing was paid: a card costs 0.02 ETH in phase 2, which is open now, and you agreed to at most 0.005 ETH\n",
    });
    expect((await mint("0")).exitCode).to.equal(2);
    expect(await stage.nonceOf(1)).to.equal(2);
  });

  it("stops when a dearer phase opens between its transactions", async () => {
    await stage.node.send("evm_setBlockGasLimit", [toQuantity(1_000_000)]);
    await stage.mine();
    const buyer = await stage.connect(deployment, 1);
    async function sendInstead(step: string, call: sdk.Call) {
      const receipt = await sdk.send(buyer, step, call);
      await openDearerPhase();
      return receipt;
    }
    await expect(
      sdk.mintDemmortalCards({ ...buyer, sendInstead }, 50, { maxPrice: parseEther("0.005") }),
    ).to.be.rejectedWith(/phase 1 of the sale is not open now\. The first \d+ of 50 are done/);
    expect(await stage.nonceOf(1)).to.equal(1);
  });
});
