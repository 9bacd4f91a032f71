// Files that a release wrote or read. They are never written again, and need no contract's code.
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";

/** Release 0.3.0 brought version 2. Its folder also has the formats that it left at version 1. */
type Folder = "version-1" | "version-2";

export const sampleFolder = (folder: Folder) => path.join(__dirname, folder);
export const sampleFile = (name: `${Folder}/${string}`) => path.join(__dirname, name);
export const sampleText = (name: `${Folder}/${string}`) => readFileSync(sampleFile(name), "utf8");

/** Every proof of both folders, with its kind. */
export const SAMPLE_PROOFS = [
  ...["draw", "season", "battle", "pack"].map((kind) => `version-1/${kind}.json` as const),
  ...readdirSync(sampleFolder("version-2"))
    .filter((name) => name.endsWith(".proof.json"))
    .map((name) => `version-2/${name}` as const),
].map((name) => ({ name, kind: (JSON.parse(sampleText(name)) as { kind: string }).kind }));
