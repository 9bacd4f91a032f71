import { expect } from "chai";
import { readFileSync } from "node:fs";
import path from "node:path";
import { requireDemoFolder } from "../../src/demo/saved-run";
import { listenOnLoopback } from "../support/chain";
import { fairdeck, scratchFile } from "../support/cli";
import { LONG_TIMEOUT_MS } from "../support/effort";

const SAMPLE = path.join(__dirname, "..", "compatibility", "version-1", "deployment.json");
const local = { ...JSON.parse(readFileSync(SAMPLE, "utf8")), chainId: 31_337, publicRpc: "http://127.0.0.1:40000" };

describe("fairdeck demo --out", function () {
  this.timeout(LONG_TIMEOUT_MS);

  const others = {
    "a testnet's record": { ...local, chainId: 11_155_111 },
    "the record of `deploy local`": { ...local, publicRpc: undefined },
    "another program's file": "notes",
  };
  for (const [name, content] of Object.entries(others)) {
    it(`refuses to write over ${name}, before it starts a chain`, async () => {
      const file = scratchFile("deployment.json", content);
      const before = readFileSync(file, "utf8");
      const stderr = `fairdeck: ${file} exists and is not from a demo; choose another --out\n`;
      for (const more of [[], ["--serve"]]) {
        const run = await fairdeck(["demo", "--out", path.dirname(file), ...more]);
        expect(run).to.deep.equal({ exitCode: 2, stdout: "", stderr });
      }
      expect(readFileSync(file, "utf8")).to.equal(before);
    });
  }

  it("takes the folder of an earlier demo", () =>
    expect(requireDemoFolder(path.dirname(scratchFile("deployment.json", local)))).to.be.fulfilled);
});

describe("fairdeck demo --chain-port", () => {
  it("says in one line that the port is taken", async () => {
    const taken = await listenOnLoopback(() => undefined);
    const { exitCode, stderr } = await fairdeck(["demo", "--chain-port", new URL(taken.url).port]).finally(taken.close);
    expect(stderr).to.match(/^fairdeck: .*already in use.*\n$/);
    expect(exitCode).to.equal(2);
  });
});
