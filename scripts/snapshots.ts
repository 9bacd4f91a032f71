import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";

type Figures = Record<string, number>;

/** Compares figures with snapshots/<name>.json and lists what moved. With UPDATE_SNAPSHOTS=true it rewrites the file. */
export function compareSnapshot(name: string, figures: Figures): string[] {
  const file = path.join(__dirname, "..", "snapshots", `${name}.json`);
  if (process.env.UPDATE_SNAPSHOTS === "true") writeFileSync(file, `${JSON.stringify(figures, null, 2)}\n`);
  const committed = (existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {}) as Figures;
  return [...new Set([...Object.keys(committed), ...Object.keys(figures)])]
    .filter((key) => committed[key] !== figures[key])
    .map((key) => `${key}: ${figures[key] ?? "nothing"} now, ${committed[key] ?? "nothing"} in snapshots/${name}.json`);
}
