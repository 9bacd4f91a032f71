import { expect } from "chai";
import { ethers } from "hardhat";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { gunzipSync } from "node:zlib";
import type { DeployJournal } from "../../src/core/formats/journal";
import { readJournal } from "../../src/core/ops/deploy/journal";
import { accountKey, type LoopbackServer, serveChain } from "../support/chain";
import { fairdeck, scratchFolder } from "../support/cli";
import { releasedFile } from "./releases";
import { sampleText } from "./samples";

const OF_0_2 = JSON.parse(gunzipSync(readFileSync(releasedFile("0.2.0", "whole.journal.json.gz"))).toString());
const OF_0_3 = JSON.parse(sampleText("version-2/stopped.journal.json"));
const cutAfter = (journal: DeployJournal, count: number) => ({ ...journal, steps: journal.steps.slice(0, count) });

describe("a journal that another release left", () => {
  let node: LoopbackServer;
  before(async () => void (node = await serveChain()));
  after(() => node.close());

  const cases: [name: string, journal: DeployJournal, release: string, advice: string][] = [
    ["0.2.0, after one step", cutAfter(OF_0_2, 1), "0.2.0", "git checkout 7884670 && npm ci"],
    ["0.2.0, half done", cutAfter(OF_0_2, 12), "0.2.0", "git checkout 7884670 && npm ci"],
    ["0.3.0", OF_0_3, "0.3.0", "git checkout 71f834b && npm ci"],
    [
      "0.2.0, and 0.3.0 went on with it",
      { ...OF_0_2, steps: [...OF_0_2.steps.slice(0, 2), OF_0_3.steps[1]] },
      "0.3.0",
      "git checkout 71f834b && npm ci",
    ],
    ["a later release", { ...OF_0_3, version: 2, release: "9.1.0" }, "9.1.0", "Install Fairdeck 9.1.0"],
  ];
  for (const [name, journal, release, advice] of cases) {
    it(`opens whole, says how to finish it, and is left as it was: ${name}`, async () => {
      const record = path.join(scratchFolder(), "deployment.json");
      const file = record.replace(/json$/, "journal.json");
      writeFileSync(file, JSON.stringify(journal));
      const env = { FAIRDECK_RPC_URL: node.url, FAIRDECK_PRIVATE_KEY: accountKey(0) };
      const { exitCode, stderr } = await fairdeck(["deploy", "local", "--out", record], { env });

      expect(exitCode).to.equal(2);
      expect(stderr).to.contain(`was begun by Fairdeck ${release}`).and.to.contain(advice);
      expect(await readJournal(file)).to.deep.equal(journal);
      expect([existsSync(record), await ethers.provider.getBlockNumber()]).to.deep.equal([false, 0]);
    });
  }
});
