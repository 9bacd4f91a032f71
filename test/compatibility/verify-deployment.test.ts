import { expect } from "chai";
import { readFileSync } from "node:fs";
import { deploymentFormat, readFormat, verifyDeployment } from "../../src/entries/sdk";
import { connectLocally } from "../support/chain";
import { redeploy, RELEASES } from "./releases";

for (const version of RELEASES) {
  describe(`the check of a deployment made by ${version}`, () => {
    it("finds it as published, and tells its terms", async () => {
      const deployment = readFormat(deploymentFormat, readFileSync(await redeploy(version, "blockHash")));
      const { problems, notes, code, terms, powers } = await verifyDeployment(await connectLocally(deployment));
      expect([problems, notes, code.known]).to.deep.equal([[], [], true]);
      expect(terms.join(" ")).to.include("A card costs 0.01 ETH").and.include("A daily prize is 0.5%");
      expect(powers.join(" ")).to.include("owns Pepemon's catalogue");
    });
  });
}
