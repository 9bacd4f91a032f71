import { expect } from "chai";
import { existsSync, readFileSync } from "node:fs";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { setTimeout } from "node:timers/promises";
import type { Browser } from "playwright-core";
import type { Deployment } from "../../../src/entries/sdk";
import { launchChromium } from "./browser";
import { TestChain } from "./chain";
import { PATIENCE_MS, Visitor, type VisitorOptions } from "./visitor";
import { TestWallet } from "./wallet";

const BUILT_PAGE = path.join(__dirname, "../../../dist/web");
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

let browser: Browser;
let server: Server;
let present: Visitor[] = [];
export let chain: TestChain;

/** Hosts the page under /site/ and /ipfs/cid/ beside its deployment record, and under /bare/ without one. */
async function hostPage(): Promise<Server> {
  const host = createServer(({ url = "/" }, response) => {
    if (/^\/(site|ipfs\/cid)\/deployment\.json$/.test(url))
      return response.end(JSON.stringify(chain.reader.deployment));
    const file = path.join(BUILT_PAGE, url.replace(/^\/(site|bare|ipfs\/cid)\//, "") || "index.html");
    if (!existsSync(file)) return response.writeHead(404).end();
    return response.writeHead(200, { "content-type": TYPES[path.extname(file)] }).end(readFileSync(file));
  });
  await new Promise((resolve) => host.listen(0, "127.0.0.1", () => resolve(undefined)));
  return host;
}

export function siteUrl(folder: "site" | "bare" | "ipfs/cid" = "site"): string {
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/${folder}/`;
}

/** A visitor with no wallet, who leaves when the test ends. */
export async function arrive(url = siteUrl(), options?: VisitorOptions): Promise<Visitor> {
  const visitor = await Visitor.arrive(browser, url, options);
  present.push(visitor);
  return visitor;
}

/** Gives a visitor a wallet, opens `route` and connects. */
export async function connectWallet(visitor: Visitor, route: string): Promise<TestWallet> {
  const wallet = new TestWallet(chain.url, chain.address("visitor"));
  await wallet.install(visitor.page.context());
  await visitor.go(route);
  await visitor.connect();
  return wallet;
}

/** `record` is served in place of the chain's own. */
export async function arriveWithWallet(
  route: string,
  record?: Deployment,
): Promise<{ visitor: Visitor; wallet: TestWallet }> {
  const visitor = await arrive();
  if (record) await visitor.page.route("**/deployment.json", (request) => request.fulfill({ json: record }));
  return { visitor, wallet: await connectWallet(visitor, route) };
}

/** Each test of the suite starts from a fresh deployment after `prepare`, which runs once. */
export function startEachFrom(prepare?: () => Promise<unknown>): void {
  let state: unknown;
  before(async () => {
    await chain.reset();
    await prepare?.();
  });
  beforeEach(async () => void (state = await chain.rpc("evm_snapshot")));
  afterEach(async function () {
    await dismissVisitors(this.currentTest);
    await chain.resumeMining();
    await chain.revertTo(state);
  });
}

export async function until(isSo: () => boolean): Promise<void> {
  for (const deadline = Date.now() + PATIENCE_MS; !isSo(); await setTimeout(20)) {
    if (Date.now() > deadline) throw new Error(`this never came true: ${String(isSo)}`);
  }
}

async function dismissVisitors(test?: Mocha.Test): Promise<void> {
  const visitors = present;
  present = [];
  for (const { page } of visitors) {
    if (test?.isFailed()) process.stderr.write(`The page said:\n${await page.locator("body").innerText()}\n`);
    await page.context().close();
  }
  expect(
    visitors.flatMap(({ faults }) => faults),
    "thrown, blocked, inaccessible or fetched from outside",
  ).to.deep.equal([]);
}

before(async () => {
  [browser, chain, server] = await Promise.all([launchChromium(), TestChain.start(), hostPage()]);
});

afterEach(function () {
  return dismissVisitors(this.currentTest);
});

after(async () => {
  server?.close();
  await Promise.all([browser?.close(), chain?.stop()]);
});
