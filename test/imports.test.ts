import { expect } from "chai";
import { ESLint } from "eslint";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import ts from "typescript";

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
    const graph = importGraph("src", "deploy", "web/src");
    expect(circlesIn(graph)).to.deep.equal([]);
    graph.get(path.join("src", "sdk", "errors.ts"))?.push(path.join("src", "sdk", "explain.ts"));
    expect(circlesIn(graph)).not.to.deep.equal([]);
  });
});
