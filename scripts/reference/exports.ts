import path from "node:path";
import ts from "typescript";

/** The package's entries. `fairdeck` itself is the first two together. */
export const ENTRIES = { engine: "src/entries/engine.ts", sdk: "src/entries/sdk.ts", ops: "src/entries/ops.ts" };

export interface Export {
  entry: string;
  name: string;
  symbol: ts.Symbol;
  isValue: boolean;
  comment: string;
}

/** All that the package in `root` exports, types included. */
export function readExports(root: string): { all: Export[]; checker: ts.TypeChecker } {
  const { config } = ts.readConfigFile(path.join(root, "tsconfig.json"), ts.sys.readFile);
  const files = Object.values(ENTRIES).map((file) => path.resolve(root, file));
  const program = ts.createProgram(files, ts.parseJsonConfigFileContent(config, ts.sys, root).options);
  const checker = program.getTypeChecker();
  const all = Object.keys(ENTRIES).flatMap((entry, index) => {
    const module = checker.getSymbolAtLocation(program.getSourceFile(files[index]) as ts.SourceFile) as ts.Symbol;
    return checker.getExportsOfModule(module).map((exported) => {
      const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
      const comment = ts.displayPartsToString(symbol.getDocumentationComment(checker));
      return { entry, name: exported.name, symbol, comment, isValue: (symbol.flags & ts.SymbolFlags.Value) !== 0 };
    });
  });
  return { all, checker };
}
