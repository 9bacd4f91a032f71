import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import { builtinModules } from "node:module";
import path from "node:path";
import { fileURLToPath } from "node:url";
import typescript from "typescript-eslint";

const ROOT = path.dirname(fileURLToPath(import.meta.url));

const ENGINE = ["src/engine"];
const FORMATS = [...ENGINE, "src/formats"];
const SDK = [...FORMATS, "src/sdk"];
const OPS = [...SDK, "src/ops", "deploy"];

/** Imports run one way: each folder may use these paths of the project and these packages, and nothing else. */
const LAYERS = {
  "src/engine": { paths: ENGINE, packages: ["js-sha3"] },
  "src/formats": { paths: FORMATS, packages: ["ethers", "zod"] },
  "src/sdk": { paths: SDK, packages: ["ethers", "zod", "js-sha3", "@noble/ciphers", "@noble/curves", "tlock-js"] },
  "src/ops": {
    paths: OPS,
    packages: ["node", "ethers", "zod", "csv-parse", "prom-client", "@openzeppelin/merkle-tree"],
  },
  deploy: { paths: ["deploy"], packages: [] },
  "src/cli": {
    paths: [...OPS, "src/cli", "package.json"],
    packages: ["node", "ethers", "zod", "commander", "csv-stringify"],
  },
  "web/src": { paths: [...SDK, "web/src"], packages: ["ethers", "zod", "preact", "@tanstack/preact-query"] },
};

const isWithin = (target, names) => names.some((name) => target === name || target.startsWith(`${name}/`));

/** Unlike `no-restricted-imports`, it resolves a relative path, and sees `import()` too. */
const importDirection = {
  meta: { schema: false, messages: { refused: '"{{source}}" runs against the direction in docs/architecture.md.' } },
  create(context) {
    const [{ paths, packages }] = context.options;
    function isAllowed(source) {
      if (source.startsWith("node:") || builtinModules.includes(source)) return packages.includes("node");
      if (!source.startsWith(".")) return isWithin(source, packages);
      const target = path.relative(ROOT, path.resolve(path.dirname(context.filename), source));
      return isWithin(target.replaceAll(path.sep, "/"), paths);
    }
    return {
      "ImportDeclaration, ExportAllDeclaration, ExportNamedDeclaration, ImportExpression, TSImportType"({ source }) {
        if (!source || isAllowed(String(source.value))) return;
        context.report({ node: source, messageId: "refused", data: { source: source.value } });
      },
    };
  },
};

export default defineConfig(
  { ignores: ["artifacts", "cache", "coverage", "dist", "src/core/sdk/generated", "typechain-types"] },
  js.configs.recommended,
  typescript.configs.strict,
  {
    plugins: { fairdeck: { rules: { "import-direction": importDirection } } },
    rules: { eqeqeq: "error", "no-console": "error" },
  },
  { files: [".solcover.js"], languageOptions: { sourceType: "commonjs" } },
  { files: ["scripts/*.mjs"], languageOptions: { globals: { console: "readonly", process: "readonly" } } },
  { files: ["scripts/**"], rules: { "no-console": "off" } },
  // Chai's assertions are property reads.
  { files: ["test/**"], rules: { "@typescript-eslint/no-unused-expressions": "off" } },
  {
    files: ["test/**"],
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector:
            "MemberExpression[property.name='reverted']:not([object.object.property.name='not'], [object.object.object.property.name='not'])",
          message: "Name the error: a bare `reverted` passes for any revert.",
        },
        {
          selector: "ForStatement[test=null], WhileStatement[test.value=true]",
          message: "Bound the search, as test/support/search.ts does.",
        },
      ],
      "no-restricted-properties": [
        "error",
        { object: "Math", property: "random", message: "Use test/support/seeded.ts." },
      ],
    },
  },
  Object.entries(LAYERS).map(([folder, allowed]) => ({
    files: [`${folder}/**/*.{ts,tsx}`],
    rules: { "fairdeck/import-direction": ["error", allowed] },
  })),
  // The engine has no I/O, no clock, and no chance of its own.
  {
    files: ["src/engine/**/*.ts"],
    rules: {
      "no-restricted-globals": ["error", "Date", "performance", "setTimeout", "fetch", "process", "crypto"],
      "no-restricted-properties": ["error", { object: "Math", property: "random" }],
    },
  },
);
