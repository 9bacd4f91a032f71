import { expect } from "chai";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Mutant } from "../scripts/mutants/mutant";

describe("the deliberate breaks", () => {
  it("each still fit one place in their file", () => {
    const areas = readdirSync("scripts/mutants").filter((file) => file !== "mutant.ts");
    const mutants = areas.flatMap(
      (file) => (createRequire(__filename)(`../scripts/mutants/${file}`) as { mutants: Mutant[] }).mutants,
    );
    const astray = mutants.filter(({ file, find }) => readFileSync(file, "utf8").split(find).length !== 2);
    expect([mutants.length > 100, astray.map(({ name }) => name)]).to.deep.equal([true, []]);
  });
});
