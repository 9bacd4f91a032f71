import type { Artifact } from "hardhat/types";

/** What `as const` makes of a JSON value. */
function constType(value: unknown): string {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  if (Array.isArray(value)) return `readonly [${value.map(constType).join(", ")}]`;
  const fields = Object.entries(value).map(([name, field]) => `readonly ${name}: ${constType(field)}`);
  return `{ ${fields.join("; ")} }`;
}

/** `lotteryAbi`, as wagmi names them, and `iLotteryAbi` for an interface. */
const exportName = (contract: string) => `${contract.charAt(0).toLowerCase()}${contract.slice(1)}Abi`;

/** The files of `fairdeck/abi`, by name. They import no library, and a bundler keeps only the ABIs that are used. */
export function typedAbiFiles(artifacts: Artifact[]): Map<string, string> {
  const lines = (line: (name: string, artifact: Artifact) => string) =>
    artifacts.map((artifact) => `${line(exportName(artifact.contractName), artifact)};\n`).join("");
  return new Map([
    ["index.d.ts", lines((name, { abi }) => `export declare const ${name}: ${constType(abi)}`)],
    ["index.mjs", lines((name, { abi }) => `export const ${name} = ${JSON.stringify(abi)}`)],
    ["index.js", lines((name, { contractName }) => `exports.${name} = require("../../abi/${contractName}.json")`)],
  ]);
}
