import { expect } from "chai";
import { gzipSync } from "node:zlib";
import type { Response } from "playwright-core";
import { firstScreenBytes, firstScreenScripts } from "../../scripts/bench/clients";
import { arrive, chain, connectWallet, siteUrl, startEachFrom } from "./support/stage";
import type { Visitor } from "./support/visitor";

const isScript = (url: URL) => url.pathname.endsWith(".js");
const isLaterScript = (url: URL) => isScript(url) && !firstScreenScripts().some((file) => url.pathname.endsWith(file));

/** A site that was published anew no longer has the files that an open tab asks for. */
const loseLaterScripts = ({ page }: Visitor) =>
  page.route(isLaterScript, (request) => request.fulfill({ status: 404 }));

describe("loading the page's code", () => {
  startEachFrom();

  it("shows the whole home page with just the scripts that the benchmark counts", async () => {
    const visitor = await arrive(siteUrl(), { pollsAsShipped: true });
    const { page } = visitor;
    const scripts: Response[] = [];
    page.context().on("response", (response) => isScript(new URL(response.url())) && scripts.push(response));
    await visitor.go("");
    await visitor.button("Play a ranked battle").waitFor();
    await page.locator(".fan img").nth(5).waitFor();
    await page.waitForLoadState("networkidle");

    const fetched = scripts.map((script) => script.url().replace(siteUrl(), ""));
    expect(fetched).to.have.members(firstScreenScripts());
    const bodies = await Promise.all(scripts.map((script) => script.body()));
    expect(bodies.reduce((sum, body) => sum + gzipSync(body).length, 0)).to.equal(firstScreenBytes());
  });

  it("says that a screen could not be loaded while offline, keeps the page, and shows it on a later try", async () => {
    const visitor = await arrive();
    await visitor.go("");
    await visitor.button("Network: local, online").waitFor();
    await visitor.page.context().setOffline(true);
    await visitor.follow("Play for free");
    await visitor.sees("This screen could not be loaded. You may be offline, or the site has been updated.");
    const problem = visitor.page.getByRole("alert").filter({ hasText: "could not be loaded" });
    await visitor.press("Try again", problem);
    await visitor.sees("The site still cannot be reached.");
    await visitor.inspect("not-loaded");

    await visitor.page.context().setOffline(false);
    await visitor.press("Try again", problem);
    await visitor.page.getByRole("group", { name: "Your deck" }).waitFor();
    await visitor.inspect("loaded-later");
  });

  it("says which other part is missing from a site that was published anew, and offers no entry whose fee it cannot show", async () => {
    const visitor = await arrive();
    await loseLaterScripts(visitor);
    await connectWallet(visitor, "");
    await visitor.sees("Your claims and notices could not be loaded.");
    await visitor.sees("Go to the league");
    expect(await visitor.button("Play a ranked battle").count()).to.equal(0);
    await visitor.drop({ "deck.txt": "4 Belly Flop" });
    await visitor.sees("The code that reads dropped files could not be loaded.");
    await visitor.follow("Verify");
    await visitor.sees("This screen could not be loaded.");

    await visitor.page.unrouteAll();
    await visitor.page.getByRole("button", { name: "Try again" }).first().click();
    await visitor.sees("Check it yourself");
    await visitor.follow("To do");
    await visitor.sees("Nothing is waiting for you.");
  });

  it("loads the screens that need no chain while the RPC is down", async () => {
    const visitor = await arrive();
    await visitor.page.route(`${new URL(chain.url).origin}/**`, (request) => request.abort());
    await visitor.go("");
    await visitor.follow("Play for free");
    await visitor.page.getByRole("group", { name: "Your deck" }).waitFor();
    await visitor.go("builder");
    await visitor.sees("Queen of the Four Winds");
    await visitor.button("Network: local, offline").waitFor();
  });
});
