import { expect } from "chai";
import { Fragment, type JsonFragment } from "ethers";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import solc from "solc";
import { ROOT } from "../support/root";

/** They are called by a renderer or by the SDK alone. */
const PARTS = /(Illustrator|Lens)$/;
/** Beyond their interfaces: a renderer of one's own needs no illustrator, artwork or fallback. */
const EXTRAS = /^function (ILLUSTRATOR|ARTWORK|FALLBACK)\(/;

const interfaceOf = (contract: string) => `I${contract.replace(/^(Branded|Custom)/, "")}`;

/** Types, and which arguments are indexed. A contract may change less state than its interface allows. */
function entriesOf(name: string): string[] {
  const abi: JsonFragment[] = JSON.parse(readFileSync(path.join(ROOT, "abi", `${name}.json`), "utf8"));
  return abi
    .filter((entry) => entry.name)
    .map((entry) =>
      Fragment.from(entry)
        .format("minimal")
        .replace(/ (view|pure)\b/, ""),
    );
}

describe("the contracts' interfaces", () => {
  const contracts = readdirSync(path.join(ROOT, "dist/artifacts")).map((file) => path.basename(file, ".json"));

  for (const contract of contracts.filter((name) => !PARTS.test(name))) {
    it(`give ${contract} its every function and event in ${interfaceOf(contract)}, and nothing that it lacks`, () => {
      const own = entriesOf(contract);
      const isOwned = own.some((entry) => entry.startsWith("function owner("));
      const declared = [...entriesOf(interfaceOf(contract)), ...(isOwned ? entriesOf("IOwned") : [])];
      const callable = own.filter((entry) => !entry.startsWith("error ") && !EXTRAS.test(entry));
      expect(
        callable.filter((entry) => !declared.includes(entry)),
        "not in the interface",
      ).to.deep.equal([]);
      expect(
        declared.filter((entry) => !own.includes(entry)),
        "not in the contract",
      ).to.deep.equal([]);
    });
  }

  it("compile together with no warning, and import from outside only OpenZeppelin's interfaces", () => {
    const files = readdirSync(path.join(ROOT, "contracts"), { recursive: true, encoding: "utf8" })
      .map((file) => `contracts/${file.replaceAll(path.sep, "/")}`)
      .filter((file) => /^contracts\/(?!test\/).*\/I[A-Z]\w+\.sol$/.test(file));
    const textOf = (file: string) =>
      readFileSync(path.join(ROOT, file.startsWith("@") ? "node_modules" : "", file), "utf8");
    const imported: string[] = [];
    const input = {
      language: "Solidity",
      sources: Object.fromEntries(files.map((file) => [file, { content: textOf(file) }])),
      settings: { outputSelection: { "*": { "*": ["abi"] } } },
    };
    const read = (file: string) => (imported.push(file), { contents: textOf(file) });
    const { errors = [] } = JSON.parse(solc.compile(JSON.stringify(input), { import: read }));

    expect(files).to.include("contracts/pepemon/IArena.sol");
    expect(errors.map(({ formattedMessage }: { formattedMessage: string }) => formattedMessage)).to.deep.equal([]);
    expect(
      imported.filter((file) => !/^(@openzeppelin\/.*\/I[A-Z]\w+|contracts\/.*(Types|Outcome))\.sol$/.test(file)),
    ).to.deep.equal([]);
  });
});
