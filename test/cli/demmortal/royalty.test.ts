import { expect } from "chai";
import { ZeroAddress } from "ethers";
import type { Deployment } from "../../../src/entries/sdk";
import { fairdeck } from "../../support/cli";
import { demmortalOnly, openStage, type Stage } from "../../support/stage";

describe("fairdeck lottery royalty", () => {
  let stage: Stage;
  let deployment: Deployment;
  let reset: () => Promise<void>;
  const as = (account: number, ...flags: string[]) =>
    fairdeck(["lottery", "royalty", ...flags], { env: stage.env(account, deployment) });

  before(async () => {
    stage = await openStage();
    deployment = await stage.deploy(demmortalOnly());
    reset = await stage.snapshot();
  });
  beforeEach(() => reset());
  after(() => stage.close());

  it("shows it with no key, and changes only what is given", async () => {
    const env = { ...stage.env(0, deployment), FAIRDECK_PRIVATE_KEY: "" };
    expect((await fairdeck(["lottery", "royalty"], { env })).stdout).to.equal(
      `The royalty is 5%, and goes to the treasury, ${deployment.demmortal?.lottery}.\n`,
    );
    const receiver = stage.anvil.account(4).address;
    expect((await as(0, "--to", receiver)).stdout).to.equal(`The royalty is now 5%, and goes to ${receiver}.\n`);
    for (const [typed, bps] of Object.entries({ "1.15%": 115, "0": 0, "10.000": 1000 })) {
      await as(0, "--percent", typed);
      expect(JSON.parse((await as(1, "--json")).stdout)).to.deep.equal({ receiver, bps });
    }
  });

  it("refuses a rate or a receiver that cannot be, and anyone but the owner", async () => {
    const refused: [number, string[], string][] = [
      [0, ["--percent", "10.01"], "at most 10%, not 10.01%"],
      [0, ["--percent", "250"], "must be a percentage from 0 to 10"],
      [0, ["--percent", "0.125"], "must be a percentage from 0 to 10"],
      [0, ["--to", ZeroAddress], "must not be the zero address"],
      [1, ["--percent", "1"], "owner"],
    ];
    for (const [account, flags, message] of refused) {
      const { exitCode, stderr } = await as(account, ...flags);
      expect([exitCode, stderr.includes(message)], stderr).to.deep.equal([2, true]);
    }
  });
});
