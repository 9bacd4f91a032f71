// How much code the built command and page load to start, and what an idle keeper asks. None depends on the machine's speed.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { table } from "../../src/core/cli/layout";
import { benchKeeperIdle } from "./keeper-idle";

const BUILD = path.join(__dirname, "../../dist");

export const CLIENT_BUDGETS = {
  keeperIdleRequests: { max: 20_000, what: "Requests a day of a keeper with nothing to do" },
  helpModules: { max: 150, what: "Modules that `fairdeck --help` loads" },
  pageFirstScreenBytes: { max: 220_000, what: "Bytes of gzipped JavaScript that the home page loads" },
};

type ClientKey = keyof typeof CLIENT_BUDGETS;
export type ClientFigures = Record<ClientKey, number>;

/** Runs in the command's own process, and writes the count to a pipe of its own as that ends. */
const COUNTER = `
import { writeSync } from "node:fs";
import { createRequire } from "node:module";
const { cache } = createRequire(process.execPath);
process.on("exit", () => writeSync(3, String(Object.keys(cache).length)));
`;

/** The files in `require.cache` when `fairdeck --help` ends: ours and the libraries', but not Node's own. */
export function countHelpModules(build = BUILD): number {
  const counter = `data:text/javascript,${encodeURIComponent(COUNTER)}`;
  const args = ["--import", counter, path.join(build, "src/cli/main.js"), "--help"];
  const { status, stderr, output } = spawnSync(process.execPath, args, {
    stdio: ["ignore", "pipe", "pipe", "pipe"],
    encoding: "utf8",
    env: { ...process.env, NODE_OPTIONS: "" },
  });
  const count = Number(output[3]);
  if (status !== 0 || !(count > 0)) throw new Error(`fairdeck --help failed: ${stderr}`);
  return count;
}

/**
 * The scripts that the page's HTML names: its entry, and each file that this imports at once. test/web/loading.e2e.ts
 * checks that a browser fetches these, and no others, to show the whole home page.
 */
export function firstScreenScripts(build = BUILD): string[] {
  const html = readFileSync(path.join(build, "web/index.html"), "utf8");
  const scripts = [...html.matchAll(/\b(?:src|href)="\.\/([^"]+\.js)"/g)].map(([, file]) => file);
  if (scripts.length === 0) throw new Error("the built page names no script");
  return scripts;
}

/** Each file is compressed alone, at gzip's default level, as a web server would. */
export function firstScreenBytes(build = BUILD): number {
  const sizes = firstScreenScripts(build).map((file) => gzipSync(readFileSync(path.join(build, "web", file))).length);
  return sizes.reduce((sum, size) => sum + size, 0);
}

export async function benchClients(): Promise<ClientFigures> {
  return {
    keeperIdleRequests: await benchKeeperIdle(),
    helpModules: countHelpModules(),
    pageFirstScreenBytes: firstScreenBytes(),
  };
}

const figure = (value: number) => value.toLocaleString("en-US");
const budgeted = (figures: ClientFigures) =>
  Object.entries(CLIENT_BUDGETS).map(([key, budget]) => ({ ...budget, key, value: figures[key as ClientKey] }));

export function missedClientBudgets(figures: ClientFigures): string[] {
  return budgeted(figures)
    .filter(({ value, max }) => value > max)
    .map(({ key, value, max }) => `clients.${key}: ${figure(value)} is over ${figure(max)}`);
}

export function clientTable(figures: ClientFigures): string[] {
  const rows = budgeted(figures).map(({ what, value, max }) => [what, figure(value), figure(max)]);
  return table(["Clients", "Measured", "Budget"], rows);
}
