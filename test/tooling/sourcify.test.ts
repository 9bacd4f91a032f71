import { expect } from "chai";
import type { BuildInfo } from "hardhat/types";
import { verifyOnSourcify } from "../../scripts/hardhat/sourcify";
import { serveSourcify } from "../support/sourcify";

const input = { language: "Solidity", sources: { "A.sol": { content: "contract A {}" } }, settings: {} };
const build = { input, solcLongVersion: "0.8.39+commit.0123abcd" } as unknown as BuildInfo;
const submission = { chainId: 1, address: `0x${"11".repeat(20)}`, contract: "A.sol:A", build };

describe("Publishing on Sourcify", () => {
  it("waits for the job, and takes a contract that is verified already", async () => {
    const sourcify = await serveSourcify({ pendingPolls: 1 });
    for (let runs = 0; runs < 2; runs++) await verifyOnSourcify(`${sourcify.url}/server/`, submission);
    sourcify.close();
    expect([...sourcify.verified.keys()]).to.eql([submission.address]);
  });

  it("fails with Sourcify's reason for a refusal, and for a job that finds no match", async () => {
    const sourcify = await serveSourcify();
    const verify = (changes: object) => verifyOnSourcify(`${sourcify.url}/server`, { ...submission, ...changes });
    await expect(verify({ address: "0x11" })).to.be.rejectedWith("Invalid address");
    await expect(verify({ contract: "B.sol:B" })).to.be.rejectedWith("Contract not found in compiler output");
    await expect(verifyOnSourcify(sourcify.url, submission)).to.be.rejectedWith("status 404");
    sourcify.close();
  });
});
