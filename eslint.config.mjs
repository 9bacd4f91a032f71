import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";
import { importDirection } from "./scripts/import-direction.mjs";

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
  {
    files: ["src/**", "web/src/**"].map((folder) => `${folder}/*.{ts,tsx}`),
    rules: { "fairdeck/import-direction": "error" },
  },
  {
    files: ["src/entries/{engine,sdk,ops}.ts"],
    rules: {
      "no-restricted-syntax": [
        "error",
        { selector: "ExportAllDeclaration", message: "List each export by name, so that a new helper stays private." },
      ],
    },
  },
  // The engine has no I/O, no clock, and no chance of its own.
  {
    files: ["src/**/engine/**/*.ts"],
    rules: {
      "no-restricted-globals": ["error", "Date", "performance", "setTimeout", "fetch", "process", "crypto"],
      "no-restricted-properties": ["error", { object: "Math", property: "random" }],
    },
  },
);
