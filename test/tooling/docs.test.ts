import { expect } from "chai";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { ROOT } from "../support/root";

const IN_DOCS = readdirSync(path.join(ROOT, "docs"), { recursive: true, encoding: "utf8" }).map(
  (file) => `docs/${file}`,
);
const PAGES = ["README.md", "SECURITY.md", "CHANGELOG.md", ...IN_DOCS.filter((file) => file.endsWith(".md"))];

const proseOf = (file: string) => readFileSync(file, "utf8").replace(/^```.*?^```/gms, "");
/** As GitHub makes them. */
const anchorsOf = (file: string) =>
  Array.from(proseOf(file).matchAll(/^#+ (.*)/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, "")
      .replaceAll(" ", "-"),
  );

describe("the manual", () => {
  it("links only to files and headings that exist", () => {
    const broken = PAGES.flatMap((page) => {
      const file = path.join(ROOT, page);
      return Array.from(proseOf(file).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)).flatMap(
        ([link, name, anchor]) => {
          const target = name === "" ? file : path.join(path.dirname(file), name);
          return existsSync(target) && (anchor === undefined || anchorsOf(target).includes(anchor))
            ? []
            : `${page}: ${link}`;
        },
      );
    });
    expect(broken).to.deep.equal([]);
  });
});
