import { expect } from "chai";
import { existsSync } from "node:fs";
import path from "node:path";
import { fairdeck, scratchFolder } from "../support/cli";
import { type Running, startFairdeck, until } from "../support/processes";

describe("fairdeck demo --serve, from a second terminal", () => {
  let demo: Running;
  after(() => demo.kill("SIGKILL"));

  it("prints all that commands need to send as its account, and cleans up when it is stopped", async () => {
    const out = path.join(scratchFolder(), "my run");
    demo = startFairdeck(["demo", "--serve", "--out", out], {});
    let hasEnded = false;
    void demo.ended.then(() => (hasEnded = true));
    await until(() => hasEnded || demo.output().includes("Press Ctrl+C"));

    const exports = [...demo.output().matchAll(/(FAIRDECK_\w+)=(?:'([^']*)'|(\S+))/g)];
    const env = Object.fromEntries(exports.map(([, name, quoted, plain]) => [name, quoted ?? plain]));
    expect(env.FAIRDECK_DEPLOYMENT, demo.output()).to.equal(path.join(out, "deployment.json"));
    for (const line of ["faucet", "shop buy kit Wildfire", "deck create Wildfire", "battle join --settle"]) {
      const { exitCode, stderr } = await fairdeck(line.split(" "), { env });
      expect(exitCode, stderr).to.equal(0);
    }
    expect((await fairdeck(["lottery", "cards"], { env })).stdout).to.contain("holds 77 cards");

    expect(await demo.kill("SIGINT")).to.equal(0);
    expect([env.FAIRDECK_DEPLOYMENT, env.FAIRDECK_KEYSTORE].map(existsSync)).to.deep.equal([true, false]);
  });
});
