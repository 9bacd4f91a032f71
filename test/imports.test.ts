import { expect } from "chai";
import { ESLint } from "eslint";

const DIRECTION = "fairdeck/import-direction";

describe("the linter", () => {
  const eslint = new ESLint();
  const cases: [file: string, code: string, broken: string | null][] = [
    ["src/engine/a.ts", 'import "js-sha3"; import "./random";', null],
    ["src/engine/a.ts", 'import "ethers";', DIRECTION],
    ["src/engine/a.ts", 'export * from "..";', DIRECTION],
    ["src/engine/pepemon/a.ts", 'import "./../../formats";', DIRECTION],
    ["src/engine/a.ts", "Date.now();", "no-restricted-globals"],
    ["src/engine/a.ts", "Math.random();", "no-restricted-properties"],
    ["src/formats/pepemon/a.ts", 'import "../ops";', null],
    ["src/formats/a.ts", 'import "../ops";', DIRECTION],
    ["src/formats/a.ts", 'export type A = import("../sdk").Connection;', DIRECTION],
    ["src/sdk/a.ts", 'import "fs";', DIRECTION],
    ["src/sdk/a.ts", 'void import("../cli/run");', DIRECTION],
    ["src/sdk/a.ts", 'export { a } from "../../deploy/plan";', DIRECTION],
    ["src/ops/a.ts", 'import "node:fs"; import "../sdk";', null],
    ["src/ops/a.ts", 'import "../cli/run";', DIRECTION],
    ["deploy/a.ts", 'import "../src/engine";', DIRECTION],
    ["src/cli/a.ts", 'import "hardhat";', DIRECTION],
    ["src/cli/a.ts", 'import "../../web/src/lib/words";', DIRECTION],
    ["web/src/a.tsx", 'import "../../src/ops";', DIRECTION],
  ];
  for (const [filePath, code, broken] of cases) {
    it(`${broken ? "refuses" : "allows"} ${code} in ${filePath}`, async () => {
      const [{ messages }] = await eslint.lintText(code, { filePath });
      expect(messages.map(({ ruleId }) => ruleId)).to.deep.equal(broken ? [broken] : []);
    });
  }
});
