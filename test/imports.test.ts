import { expect } from "chai";
import { ESLint } from "eslint";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import ts from "typescript";

const DIRECTION = "fairdeck/import-direction";

describe("the linter", () => {
  const eslint = new ESLint();
  const cases: [file: string, code: string, broken: string | null][] = [
    ["src/core/engine/a.ts", 'import "js-sha3"; import "./random";', null],
    ["src/core/engine/a.ts", 'import "ethers";', DIRECTION],
    ["src/core/engine/a.ts", 'export * from "..";', DIRECTION],
    ["src/modes/pepemon/engine/a.ts", 'import "./../formats";', DIRECTION],
    ["src/core/engine/a.ts", "Date.now();", "no-restricted-globals"],
    ["src/modes/shop/engine/a.ts", "Math.random();", "no-restricted-properties"],
    ["src/core/formats/a.ts", 'import "../ops";', DIRECTION],
    ["src/core/formats/a.ts", 'export type A = import("../sdk").Connection;', DIRECTION],
    ["src/core/formats/a.ts", 'import "../../registry/formats";', null],
    ["src/core/formats/a.ts", 'import "../../registry/ops";', DIRECTION],
    ["src/core/sdk/a.ts", 'import "fs";', DIRECTION],
    ["src/core/sdk/a.ts", 'void import("../../cli/run");', DIRECTION],
    ["src/core/sdk/a.ts", 'import "../../modes/shop/sdk";', DIRECTION],
    ["src/core/sdk/a.ts", 'import "../../entries/engine";', DIRECTION],
    ["src/core/ops/a.ts", 'import "node:fs"; import "../sdk"; import "../../earlier/journals";', null],
    ["src/core/ops/a.ts", 'import "../cli/command";', DIRECTION],
    ["src/core/cli/a.ts", 'import "../../demo";', DIRECTION],
    ["src/modes/league/sdk/a.ts", 'import "../../pepemon/sdk"; import "../../../core/sdk";', null],
    ["src/modes/league/sdk/a.ts", 'import "../../arena/sdk";', DIRECTION],
    ["src/modes/league/sdk/a.ts", 'import "../../../registry/sdk";', DIRECTION],
    ["src/modes/pepemon/sdk/a.ts", 'import "../../league/sdk";', DIRECTION],
    ["src/modes/demmortal/sdk/a.ts", 'import "../../pepemon/engine";', DIRECTION],
    ["src/entries/sdk.ts", 'export * from "../core/sdk";', "no-restricted-syntax"],
    ["src/cli/a.ts", 'import "hardhat";', DIRECTION],
    ["src/cli/a.ts", 'import "../../test/support/cli";', DIRECTION],
    ["src/cli/a.ts", 'import "../../web/src/lib/words";', DIRECTION],
    ["web/src/a.tsx", 'import "../../src/core/ops";', DIRECTION],
    ["web/src/ui/a.tsx", 'import "../modes/shop/mode";', DIRECTION],
    ["web/src/modes/shop/a.tsx", 'import "preact"; import "../pepemon/card"; import "../../ui/layout";', null],
    ["web/src/modes/shop/a.tsx", 'import "../../../../src/modes/league/sdk";', DIRECTION],
  ];
  for (const [filePath, code, broken] of cases) {
    it(`${broken ? "refuses" : "allows"} ${code} in ${filePath}`, async () => {
      const [{ messages }] = await eslint.lintText(code, { filePath });
      expect(messages.map(({ ruleId }) => ruleId)).to.deep.equal(broken ? [broken] : []);
    });
  }
});

/** Each source file's imports of other source files, of types too. */
function importGraph(...folders: string[]): Map<string, string[]> {
  const files = folders
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => path.join(folder, String(name))))
    .filter((file) => /\.tsx?$/.test(file) && !file.includes("generated"));
  const importsOf = (file: string) =>
    ts
      .preProcessFile(readFileSync(file, "utf8"))
      .importedFiles.map(({ fileName }) => path.join(path.dirname(file), fileName))
      .flatMap((target) => [`${target}.ts`, `${target}.tsx`, path.join(target, "index.ts")]);
  return new Map(files.map((file) => [file, importsOf(file).filter((target) => files.includes(target))]));
}

function circlesIn(graph: Map<string, string[]>): string[] {
  const done = new Set<string>();
  function visit(file: string, trail: string[]): string[] {
    if (trail.includes(file)) return [[...trail.slice(trail.indexOf(file)), file].join(" > ")];
    if (done.has(file)) return [];
    done.add(file);
    return (graph.get(file) ?? []).flatMap((next) => visit(next, [...trail, file]));
  }
  return [...graph.keys()].flatMap((file) => visit(file, []));
}

describe("imports", () => {
  it("form no circle, and one would be seen", () => {
    const graph = importGraph("src", "web/src");
    expect(circlesIn(graph)).to.deep.equal([]);
    graph.get(path.join("src/core/sdk/errors.ts"))?.push(path.join("src/core/sdk/explain.ts"));
    expect(circlesIn(graph)).not.to.deep.equal([]);
  });
});
