import { expect } from "chai";
import { readFileSync } from "node:fs";
import path from "node:path";
import { gunzipSync } from "node:zlib";
import type { DeployJournal } from "../../src/core/formats/journal";
import { FIRST_SET } from "../../src/entries/engine";
import {
  deploy,
  DeployError,
  keeperPass,
  quoteDeployment,
  readOwnership,
  shippedSettings,
} from "../../src/entries/ops";
import * as sdk from "../../src/entries/sdk";
import { scratchFile } from "../support/cli";
import { openStage, QUICK, type Stage } from "../support/stage";

/** What release 0.2.0 wrote for the `local` settings with Anvil's second account as owner. */
const FIXTURE = path.join(__dirname, "fixtures", "journal-0.2.0.json.gz");
const WHOLE = JSON.parse(gunzipSync(readFileSync(FIXTURE)).toString()) as DeployJournal;
const DAY = 86_400;

describe("a journal that release 0.2.0 left", () => {
  let stage: Stage;
  beforeEach(async () => void (stage = await openStage(undefined, { genesisTime: WHOLE.startTime })));
  afterEach(() => stage.close());

  /** Mines so many steps. The next one is signed, and was never sent. */
  async function stopAfter(mined: number, change = (steps: DeployJournal["steps"]) => steps) {
    for (const { signed } of WHOLE.steps.slice(0, mined)) {
      await stage.node.send("eth_sendRawTransactionSync", signed);
    }
    const steps = WHOLE.steps
      .slice(0, mined + 1)
      .map((step, i) => (i < mined ? step : { ...step, minedIn: undefined }));
    const journalFile = scratchFile("journal.json", { ...WHOLE, steps: change(steps) });
    const settings = { ...shippedSettings("local"), owner: stage.anvil.account(1).address };
    return {
      ...QUICK,
      settings,
      journalFile,
      rpc: stage.node,
      signer: stage.anvil.account(0),
      deployer: WHOLE.deployer,
    };
  }

  for (const mined of [1, 8, 20, WHOLE.steps.length]) {
    it(`is finished after ${mined} of its steps, with none done twice`, async () => {
      const options = await stopAfter(mined);
      const quote = await quoteDeployment(options);
      const deployment = await deploy(options);
      expect([deployment, quote.done]).to.deep.equal([quote.deployment, mined]);
      expect(await stage.nonceOf(0)).to.equal(mined + quote.steps.length);

      expect(deployment.version).to.equal(1);
      expect(deployment.pepemon).not.to.have.property("formats");

      const connection = await stage.connect(deployment, 2);
      const names = (list: readonly { name: string }[]) => list.map(({ name }) => name);
      expect(names(await sdk.readCatalogue(connection))).to.deep.equal(names(FIRST_SET.designs));
      expect(names(await sdk.readKits(connection))).to.deep.equal(names(FIRST_SET.starters));
      for (const { pendingOwner } of await readOwnership(connection))
        expect(pendingOwner).to.equal(options.settings.owner);
    });
  }

  it("gives a game that plays and verifies, with its cards of one release and its lottery of another", async () => {
    const connection = await stage.connect(await deploy(await stopAfter(6)), 2);
    await sdk.mintDemmortalCards(connection, 30);
    for (let pass = 0; pass < 4; pass++) {
      await stage.wait(DAY);
      await stage.mine(3);
      expect(await keeperPass(connection, QUICK)).to.include({ failed: 0 });
    }
    const { status, code } = await sdk.verifyDraw(connection, 1);
    expect([status, code.known]).to.deep.equal(["match", true]);
  });

  it("gives a catalogue that says why it takes no lasting effect, and still takes other designs", async () => {
    const owner = await stage.connect(await deploy(await stopAfter(WHOLE.steps.length)), 0);
    const card = (effect: "add" | "grow") =>
      ({ name: effect, rarity: "rare", action: { kind: "specialOffense", effect, amount: 1 } }) as const;
    await expect(sdk.addDesigns(owner, [card("add"), card("grow")])).to.be.rejectedWith(
      'design "grow" has the effect "grow", which this catalogue of release 0.2.0 does not know',
    );
    expect((await sdk.addDesigns(owner, [card("add")])).added).to.have.length(1);
  });

  it("says how to go on when it has a step that the plans do not, or code of no release", async () => {
    const stray = await stopAfter(0, ([step]) => [{ ...step, id: "Chance#Dice" }]);
    await expect(quoteDeployment(stray)).to.be.rejectedWith(
      DeployError,
      "resume with the Fairdeck version that began it",
    );
    const foreign = await stopAfter(0, ([step]) => [{ ...step, id: "Pepemon#Catalogue" }]);
    await expect(quoteDeployment(foreign)).to.be.rejectedWith(
      DeployError,
      "Pepemon#Catalogue is not what the journal signed",
    );
  });
});
