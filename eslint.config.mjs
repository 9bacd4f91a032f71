import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

const HARDHAT = "^(@nomicfoundation/)?hardhat|/(typechain-types|test|scripts)(/|$)";
const NODE = "^node:";
const layers = (...names) => `(^(\\.\\./)+|/src/)(${names.join("|")})(/|$)`;

/** Imports run one way: cli, ops, sdk, formats, engine. The page starts at sdk. */
function forbidImports(files, ...sources) {
  const message = "This import runs against the direction in docs/contributing.md.";
  return {
    files,
    rules: { "no-restricted-imports": ["error", { patterns: [{ regex: sources.join("|"), message }] }] },
  };
}

export default defineConfig(
  { ignores: ["artifacts", "cache", "coverage", "dist", "src/sdk/generated", "typechain-types"] },
  js.configs.recommended,
  typescript.configs.strict,
  { rules: { eqeqeq: "error", "no-console": "error" } },
  { files: [".solcover.js"], languageOptions: { sourceType: "commonjs" } },
  { files: ["scripts/**"], rules: { "no-console": "off" } },
  // Chai's assertions are property reads.
  { files: ["test/**"], rules: { "@typescript-eslint/no-unused-expressions": "off" } },
  forbidImports(["src/engine/**"], "^(?!\\.|js-sha3$)", HARDHAT, layers("formats", "sdk", "ops", "cli")),
  forbidImports(["src/formats/**"], HARDHAT, NODE, layers("sdk", "ops", "cli")),
  forbidImports(["src/sdk/**"], HARDHAT, NODE, layers("ops", "cli")),
  forbidImports(["src/ops/**", "deploy/**"], HARDHAT, layers("cli")),
  forbidImports(["src/cli/**"], HARDHAT),
  forbidImports(["web/src/**"], HARDHAT, NODE, layers("ops", "cli")),
);
