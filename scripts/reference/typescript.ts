import path from "node:path";
import ts from "typescript";
import { type Export, readExports } from "./exports";
import { code, groupBy, oneLine, type Page } from "./page";

/** The few exports that most programs need. Each page begins with them. */
const ESSENTIALS: Record<string, string[]> = {
  engine: ["playDraw", "playBattle", "resolveDeckList", "fighterOf", "simulateBattles"],
  sdk: [
    ...["readFormat", "deploymentFormat", "connect", "mintDemmortalCards", "verifyDraw"],
    ...["enterLeague", "verifyLeagueBattle", "verifyFile"],
  ],
  ops: ["loadSettings", "quoteDeployment", "deploy", "runKeeper", "readStatus"],
};

function essentialsOf(entry: string, exports: Export[]): Export[] {
  return ESSENTIALS[entry].map((name) => {
    const found = exports.find((exported) => exported.name === name);
    if (found === undefined) throw new Error(`fairdeck/${entry} does not export ${name}`);
    return found;
  });
}

const declarationOf = ({ symbol }: Export) => (symbol.declarations as ts.Declaration[])[0];

/** A destructured parameter is named after its type. */
function parameterName({ name, type, questionToken, initializer, dotDotDotToken }: ts.ParameterDeclaration): string {
  const typeName = type && ts.isTypeReferenceNode(type) ? type.typeName.getText() : "options";
  const shown = ts.isIdentifier(name) ? name.text : typeName.replace(/^./, (first) => first.toLowerCase());
  return `${dotDotDotToken ? "..." : ""}${shown}${(questionToken ?? initializer) ? "?" : ""}`;
}

function headOf(exported: Export, checker: ts.TypeChecker): string {
  const { name, symbol, isValue } = exported;
  if (symbol.flags & ts.SymbolFlags.Class) return `class ${name}`;
  if (!isValue) return `type ${name}`;
  const [signature] = checker.getTypeOfSymbol(symbol).getCallSignatures();
  if (signature === undefined) return name;
  return `${name}(${signature.getDeclaration().parameters.map(parameterName).join(", ")})`;
}

function examplesOf({ symbol }: Export, checker: ts.TypeChecker): string[] {
  const examples = symbol.getJsDocTags(checker).filter(({ name }) => name === "example");
  const block = (text: string) => ["", ...["```ts", ...text.split("\n"), "```"].map((line) => `  ${line}`), ""];
  return examples.flatMap(({ text }) => block(ts.displayPartsToString(text))).map((line) => line.trimEnd());
}

/** One page for each of the package's entries, from the doc comments of its exports. */
export function typescriptPages(root: string): Page[] {
  const { all, checker } = readExports(root);
  const fileOf = (exported: Export) =>
    path.relative(root, declarationOf(exported).getSourceFile().fileName).replaceAll(path.sep, "/");
  const inSourceOrder = (a: Export, b: Export) =>
    fileOf(a).localeCompare(fileOf(b), "en") || declarationOf(a).pos - declarationOf(b).pos;
  const describe = (exported: Export) => [
    `- ${code(headOf(exported, checker))} ${oneLine(exported.comment)}`,
    ...examplesOf(exported, checker),
  ];

  return groupBy(all, ({ entry }) => entry).map(([entry, exports]) => ({
    name: entry,
    lines: [
      `# fairdeck/${entry}`,
      "",
      "Made from the source's comments by `npm run reference`. The later headings link to the full types.",
      "",
      "## What most programs need",
      "",
      ...essentialsOf(entry, exports).flatMap(describe),
      ...groupBy(
        exports.filter(({ name }) => !ESSENTIALS[entry].includes(name)).toSorted(inSourceOrder),
        fileOf,
      ).flatMap(([file, inFile]) => [
        "",
        `## [${file.replace(/^src\/(modes\/)?|\.ts$/g, "").replace(`${entry}/`, "")}](../../${file})`,
        "",
        ...inFile.flatMap(describe),
      ]),
    ],
  }));
}
