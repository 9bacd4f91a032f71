import { expect } from "chai";
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { DemmortalCards__factory } from "../../src/core/sdk/generated";
import { arrive } from "./support/stage";

const CLI = path.join(__dirname, "../../src/cli/main.ts");

describe("fairdeck demo --serve", () => {
  let demo: ChildProcess;
  let served: { url: string; invitation: string; rival: string };

  before(async () => {
    const command = ["--require", "ts-node/register/transpile-only", CLI, "demo", "--serve", "--port", "0", "--json"];
    const child = (demo = spawn(process.execPath, command, { stdio: ["ignore", "pipe", "pipe"] }));
    const log = text(child.stderr);
    const { value: line } = await createInterface(child.stdout)[Symbol.asyncIterator]().next();
    if (line === undefined) throw new Error(`the demo ended before it served the page:\n${await log}`);
    served = JSON.parse(line);
  });

  after(async () => {
    if (demo.kill("SIGTERM")) await once(demo, "exit");
  });

  it("leads from one command to a verified draw of the whole collection", async () => {
    const visitor = await arrive(served.url);
    await visitor.go("");
    await visitor.connect("Demo account");
    await visitor.follow("Watch the draws");
    await visitor.follow("Draw 7");
    expect(await visitor.verdict()).to.equal("Match");
    await visitor.sees("The seed shuffles 8,221 places");
    await visitor.sees("The cards that you hold today");
    await visitor.follow("Odds");
    await visitor.sees(/^0\.\d\d to 0\.\d\d · 5,400 cards$/);
  });

  it("prints an invitation, from which a keeper settles a guest's first battle", async () => {
    const visitor = await arrive(served.url);
    await visitor.page.goto(served.invitation);
    await visitor.press("Accept the invitation");
    await visitor.sees("enough for about");
    await visitor.press("Play a ranked battle");
    expect(await visitor.verdict()).to.equal("Match");
  });

  it("checks the whole season off the main thread, and shows how it goes", async () => {
    const visitor = await arrive(served.url);
    const { page } = visitor;
    await visitor.go("verify");
    // Only the main thread's requests pass through its `fetch`.
    const asked = await page.evaluateHandle(() => {
      const [bodies, pass] = [[] as string[], window.fetch];
      window.fetch = (url, init) => (bodies.push(String(init?.body)), pass(url, init));
      return bodies;
    });
    await visitor.press("Check the whole season");
    await visitor.sees(/^Reading .* \(\d\d+ answers from the RPC\)…$/);
    expect(await visitor.verdict()).to.equal("Match");
    const { selector } = DemmortalCards__factory.createInterface().getFunction("getCards");
    expect((await asked.jsonValue()).filter((body) => body.includes(selector))).to.deep.equal([]);
  });

  it("raises no alarm about its own timelock, and says what that stands in for", async () => {
    const visitor = await arrive(served.url);
    await visitor.go("tournaments");
    await visitor.connect("Demo account");
    for (const panel of ["Challenge a friend", "Create a tournament"])
      await visitor.sees(/Contracts checked: .* Its timelock stands in for drand's quicknet/, visitor.region(panel));
    expect(await visitor.page.getByRole("alert").count()).to.equal(0);
    await visitor.inspect("demo-tournaments");
  });

  it("lets the demo account buy a kit and fight, with the keeper doing the rest", async () => {
    const visitor = await arrive(served.url);
    await visitor.go("shop");
    await visitor.connect("Demo account");
    await visitor.sees("Contracts checked: Fairdeck", visitor.region("Starter kits"));
    await visitor.send(/^Take /);
    await visitor.press(/^Buy for \d+ PPDEX: Chorus$/);
    await visitor.follow("Save them as a deck");
    await visitor.sees(/^You own \d+/);
    await visitor.type("Deck name", "First try");
    expect(await visitor.send("Save deck")).to.equal("The deck First try is saved.");

    await visitor.follow("Arena");
    await visitor.type("Opponent's address", served.rival);
    expect(await visitor.send("Challenge")).to.match(/^Challenge \d+ is sent\.$/);
    await visitor.follow("Watch");
    expect(await visitor.verdict()).to.equal("Match");
    await visitor.page.getByRole("meter", { name: "HP of First try" }).waitFor();
  });

  it("has the rival's cards for sale, and a rival who buys a cheap one", async () => {
    const visitor = await arrive(served.url);
    await visitor.go("market");
    await visitor.connect("Demo account");
    await visitor.sees("From 0.002 ETH");
    await visitor.go("cards/1");
    await visitor.press("Sell Demmortal card 1");
    await visitor.type("Price in ETH", "0.01");
    await visitor.press("See the terms");
    await visitor.send("List 1 card for 0.01 ETH");
    const sold = "Your Demmortal card 1 was sold for 0.01 ETH.";
    // Notices come one at a time, and the demo account may have won some of the draws.
    for (let prizes = 0; prizes < 20; prizes++) {
      await visitor.sees(/^You won .* in draw \d+!|^Your Demmortal card 1 was sold/);
      if (await visitor.page.getByText(sold).first().isVisible()) break;
      await visitor.press("Dismiss the notice");
    }
    await visitor.sees(sold);
  });
});
