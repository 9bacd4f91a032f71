import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

const HARDHAT = [
  "hardhat",
  "hardhat/*",
  "@nomicfoundation/hardhat-*",
  "**/typechain-types",
  "**/test/**",
  "**/scripts/**",
];
const NODE = ["node:*"];
const layer = (name) => [`**/${name}`, `**/${name}/**`];

/** Imports run one way: cli and web, then ops, then sdk, then formats, then engine. */
function forbidImports(files, ...groups) {
  const patterns = [
    { group: groups.flat(), message: "This import runs against the direction in docs/contributing.md." },
  ];
  return { files, rules: { "no-restricted-imports": ["error", { patterns }] } };
}

export default defineConfig(
  { ignores: ["artifacts", "cache", "coverage", "dist", "src/sdk/generated", "typechain-types"] },
  js.configs.recommended,
  typescript.configs.strict,
  { rules: { eqeqeq: "error", "no-console": "error" } },
  { files: ["scripts/**"], rules: { "no-console": "off" } },
  // Chai's assertions are property reads.
  { files: ["test/**"], rules: { "@typescript-eslint/no-unused-expressions": "off" } },
  {
    files: ["src/engine/**"],
    rules: {
      "no-restricted-imports": [
        "error",
        {
          patterns: [
            {
              regex: "^(?!\\.|js-sha3$)|/(formats|sdk|ops|cli)(/|$)",
              message: "The engine uses one hash library and nothing else.",
            },
          ],
        },
      ],
    },
  },
  forbidImports(["src/formats/**"], HARDHAT, NODE, layer("sdk"), layer("ops"), layer("cli")),
  forbidImports(["src/sdk/**"], HARDHAT, NODE, layer("ops"), layer("cli")),
  forbidImports(["src/ops/**", "deploy/**"], HARDHAT, layer("cli")),
  forbidImports(["src/cli/**"], HARDHAT),
  forbidImports(["web/src/**"], HARDHAT, NODE, layer("ops"), layer("cli")),
);
