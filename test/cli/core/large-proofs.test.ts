import { expect } from "chai";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { reportVerdict } from "../../../src/core/cli/verdict";
import { proofText } from "../../../src/core/formats";
import * as sdk from "../../../src/entries/sdk";
import { scratchFile } from "../../support/cli";
import { LONG_TIMEOUT_MS } from "../../support/effort";

const sample = () =>
  sdk.readFormat(sdk.proofFormat, readFileSync("test/compatibility/version-2/league-season.proof.json"));

/** The sample with its first battle many times over, each of which then differs in several fields. */
function seasonOf(length: number): sdk.Proof {
  const proof = sample();
  const [battle] = proof.evidence.battles as object[];
  return { ...proof, evidence: { ...proof.evidence, battles: Array.from({ length }, () => battle) } };
}

describe("a large proof", function () {
  this.timeout(LONG_TIMEOUT_MS);

  it("keeps the first differences and a wrong digest, and counts them all", async () => {
    const [few, more, many] = [100, 101, 2100].map((length) => sdk.verifyFile(seasonOf(length)));
    const perBattle = more.differenceCount - few.differenceCount;
    expect(few.differences).to.have.length(few.differenceCount);
    expect([many.differences.length, many.differences.at(-1)?.where]).to.deep.equal([1001, "proof: digest"]);
    expect(many.differenceCount).to.equal(few.differenceCount + 2000 * perBattle);
    const { lines } = await reportVerdict(many);
    expect(lines.join().replaceAll(",", "")).to.include(`and ${many.differenceCount - 20} more differences`);
  });

  it("of 130,000 wrong battles is saved, read again and judged, with 512 MB of heap", () => {
    const file = scratchFile("season.json", proofText(seasonOf(130_000)));
    const args = ["--max-old-space-size=512", "dist/src/cli/main.js", "verify", "file", file, "--json"];
    const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });
    expect(status, stderr).to.equal(1);
    expect(JSON.parse(stdout).differenceCount).to.be.above(130_000);
  });

  it("is not saved if it could not be read again", async () => {
    const verdict = sdk.verifyFile(sample());
    const proof = { ...verdict.proof, evidence: { filling: "x".repeat(sdk.proofFormat.maxBytes) } };
    const save = scratchFile("season.json", "");
    await expect(reportVerdict({ ...verdict, proof }, { save })).to.be.rejectedWith(
      "matches its replay, but nothing was saved, since the proof is larger than the limit of 64 MiB",
    );
    expect(readFileSync(save, "utf8")).to.equal("");
  });
});
