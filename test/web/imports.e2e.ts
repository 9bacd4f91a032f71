import { expect } from "chai";
import path from "node:path";
import { preProcessFile } from "typescript";
import { readSource, SOURCE_FILES } from "./support/source";

function importsOf(file: string): string[] {
  const { importedFiles } = preProcessFile(readSource(file));
  const targets = importedFiles.map(({ fileName }) => path.join(path.dirname(file), fileName));
  return SOURCE_FILES.filter((other) => targets.includes(other.replace(/\.tsx?$/, "")));
}

describe("the page's imports", () => {
  const graph = new Map(SOURCE_FILES.map((file) => [file, importsOf(file)]));

  it("form no circle, not even of types", () => {
    const left = new Map(graph);
    for (let size = Infinity; left.size < size;) {
      size = left.size;
      for (const [file, imports] of left) if (!imports.some((other) => left.has(other))) left.delete(file);
    }
    expect([...left.keys()]).to.deep.equal([]);
  });

  it("reach another mode only through the registry, apart from the games that a mode builds on", () => {
    const modeOf = (file: string) => /^modes\/([^/]+)\//.exec(file)?.[1];
    const isAllowed = (from: string | undefined, to: string | undefined) =>
      to === undefined ||
      to === from ||
      (to === "pepemon" && from !== undefined && from !== "demmortal") ||
      (to === "demmortal" && from === "market");
    const crossing = [...graph].filter(([file, imports]) =>
      imports.some((other) => !isAllowed(modeOf(file), modeOf(other))),
    );
    expect(crossing.map(([file]) => file)).to.deep.equal(["registry.ts"]);
  });
});
