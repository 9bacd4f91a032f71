import { expect } from "chai";
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { listenOnLoopback } from "../support/chain";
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
    for (const line of [
      "faucet",
      "shop buy kit Wildfire",
      "deck create Wildfire",
      `battle challenge ${/The rival (0x\w+)/.exec(demo.output())?.[1]}`,
      "league play --settle",
    ]) {
      const { exitCode, stderr } = await fairdeck(line.split(" "), { env });
      expect(exitCode, stderr).to.equal(0);
    }
    expect((await fairdeck(["lottery", "cards"], { env })).stdout).to.contain("holds 77 cards");

    expect(await demo.kill("SIGINT")).to.equal(0);
    expect([env.FAIRDECK_DEPLOYMENT, env.FAIRDECK_KEYSTORE].map(existsSync)).to.deep.equal([true, false]);
  });
});

describe("fairdeck demo", () => {
  const LONG_NUMBER = /0x[0-9a-f]{8}|\.\d{7}/i;

  it("tells its story in two screens of 24 lines, with no hash or long amount", async () => {
    const { exitCode, stdout, stderr } = await fairdeck(["demo"]);
    expect(exitCode, stderr).to.equal(0);
    expect((stderr + stdout).trimEnd().split("\n"), stdout).to.have.length.at.most(48);
    expect(stderr + stdout)
      .to.match(/^(\d+) of \1 results match/m)
      .and.not.match(LONG_NUMBER);
  });

  it("tells all with --verbose, on the chain's port that it is given", async () => {
    const probe = await listenOnLoopback(() => undefined);
    probe.close();
    const out = scratchFolder();
    const args = ["demo", "--verbose", "--chain-port", new URL(probe.url).port, "--out", out];
    const { exitCode, stdout, stderr } = await fairdeck(args);
    expect(exitCode, stderr).to.equal(0);
    expect(stderr).to.contain("Playing draw 1");
    expect(stdout).to.contain("Verified: Battle 1 matches").and.contain("Turn 3.").and.match(LONG_NUMBER);
    expect(JSON.parse(readFileSync(path.join(out, "deployment.json"), "utf8")).publicRpc).to.equal(probe.url);
    const league = await fairdeck(["verify", "file", path.join(out, "proofs", "league-1.json")]);
    expect(league.stdout).to.contain("League battle 1 matches its replay.");
  });
});
