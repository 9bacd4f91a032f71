// @ts-check
// The eslint rule that holds imports to the directions in docs/architecture.md.
import { builtinModules } from "node:module";
import path from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = path.join(path.dirname(fileURLToPath(import.meta.url)), "..");

/** Each role may import the roles before it, and the packages of those and its own. */
const PACKAGES = {
  engine: ["js-sha3"],
  formats: ["ethers", "zod", "@exodus/bytes", "jsonc-parser", "fastest-levenshtein", "csv-parse"],
  sdk: ["@noble/ciphers", "@noble/curves", "tlock-js", "@openzeppelin/merkle-tree"],
  ops: ["node", "prom-client", "@rgrove/parse-xml"],
  cli: ["commander", "csv-stringify"],
};
const ROLES = Object.keys(PACKAGES);
const PAGE_PACKAGES = ["preact", "@tanstack/preact-query", "uqr"];
/** The roles of the files that have no folder to name one. The rest of them have the role `cli`. */
const OTHER_ROLES = {
  "src/entries/engine": "engine",
  "src/registry/formats": "formats",
  "src/registry/sdk": "sdk",
  "src/entries/sdk": "sdk",
  "src/earlier/arena/formats": "formats",
  "src/earlier/league/formats": "formats",
  "src/earlier": "sdk",
  "src/registry/ops": "ops",
  "src/entries/ops": "ops",
  "deploy/networks": "ops",
  "package.json": "ops",
};

/** @type {(target: string, names: string[]) => boolean} */
const isWithin = (target, names) => names.some((name) => target === name || target.startsWith(`${name}/`));

/** @type {(file: string) => { feature: string, rank: number, isPage: boolean }} */
function placeOf(file) {
  const name = path
    .relative(ROOT, file)
    .replaceAll(path.sep, "/")
    .replace(/\.tsx?$/, "");
  const isPage = name.startsWith("web/");
  const [, mode, other] =
    /src\/(?:modes\/(\w+)|(registry|entries|earlier|demo|cli)\b)/.exec(name.replace(/core\/.*/, "")) ?? [];
  const role =
    /^src\/(?:core|modes\/\w+)\/(\w+)/.exec(name)?.[1] ??
    Object.entries(OTHER_ROLES).find(([folder]) => isWithin(name, [folder]))?.[1] ??
    (isPage ? "sdk" : name.startsWith("src/") ? "cli" : "none");
  return { feature: mode ?? other ?? "core", rank: ROLES.includes(role) ? ROLES.indexOf(role) : Infinity, isPage };
}

/** These put the modes together, and so may import any of them. */
const COMPOSERS = ["registry", "entries", "demo", "cli", "earlier"];
/** The market trades the cards of both. Any other mode is a way to play Pepemon, and may import it. */
const GAMES = ["demmortal", "pepemon"];

/** @type {(from: string, to: string) => boolean} */
function mayUse(from, to) {
  if (to === "entries") return from === "entries";
  if (COMPOSERS.includes(from) || [from, "core", "earlier"].includes(to)) return true;
  if (from === "market") return GAMES.includes(to);
  return from === "core" ? to === "registry" : to === "pepemon" && !GAMES.includes(from);
}

/** @type {(file: string, source: string) => boolean} */
function isAllowed(file, source) {
  const from = placeOf(file);
  if (!source.startsWith(".")) {
    const packages = [
      ...Object.values(PACKAGES)
        .slice(0, from.rank + 1)
        .flat(),
      ...(from.isPage ? PAGE_PACKAGES : []),
    ];
    return isWithin(source.startsWith("node:") || builtinModules.includes(source) ? "node" : source, packages);
  }
  const to = placeOf(path.resolve(path.dirname(file), source));
  return to.rank <= from.rank && (from.isPage || !to.isPage) && mayUse(from.feature, to.feature);
}

/**
 * Unlike `no-restricted-imports`, it resolves a relative path, and sees `import()` too.
 * @type {import("eslint").Rule.RuleModule}
 */
export const importDirection = {
  meta: { messages: { refused: '"{{source}}" runs against the direction in docs/architecture.md.' } },
  create: (context) => ({
    "ImportDeclaration, ExportAllDeclaration, ExportNamedDeclaration, ImportExpression, TSImportType"({ source }) {
      if (!source || isAllowed(context.filename, String(source.value))) return;
      context.report({ node: source, messageId: "refused", data: { source: source.value } });
    },
  }),
};
