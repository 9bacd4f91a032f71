import { expect } from "chai";
import { shippedSettings } from "../../src/entries/ops";
import { arrive, chain, startEachFrom } from "./support/stage";

describe("a studio's own site", () => {
  startEachFrom();

  it("has the studio's title, colours and words, and no game or mode that it does not run", async () => {
    const { pepemon, league } = shippedSettings("local");
    const brand = {
      name: "Glade <Duels>",
      description: "Sprites fight for the forest.",
      colours: { frame: "#c2185b", ground: "#2b1020" },
      creature: { one: "Sprite", many: "Sprites" },
      coin: { name: "Acorn", symbol: "ACORN" },
      faucet: { amount: "100", cooldownSeconds: 60, name: "Dew", symbol: "DEW" },
    };
    const own = await chain.deployWith({
      demmortal: undefined,
      tournaments: undefined,
      league,
      pepemon: { ...pepemon, ...brand },
    });
    const visitor = await arrive();
    const { page } = visitor;
    await page.route("**/deployment.json", (route) => route.fulfill({ json: own.reader.deployment }));
    const background = () => page.locator("body").evaluate((body) => getComputedStyle(body).backgroundColor);

    for (const [route, text] of [
      ["", brand.description],
      ["builder", "One Sprite, and 40 to 60 action cards"],
      ["league", "Play a ranked battle"],
      ["shop", "Pay with DEW"],
      ["shop", "ACORN"],
      ["verify", "From the chain"],
    ]) {
      await visitor.go(route);
      await visitor.sees(text);
      await visitor.inspect(`brand-${route || "home"}`);
      expect(await page.locator("body").innerText(), route).not.to.match(
        /Demmortal|Tournaments|lottery|Two games|Pepemon|PPDEX|COIN/,
      );
      expect([await page.title(), await background()].join(), route).to.match(/ · Glade <Duels>,oklch\(/);
    }
  });
});
