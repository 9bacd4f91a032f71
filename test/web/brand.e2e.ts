import { expect } from "chai";
import { shippedSettings } from "../../src/entries/ops";
import * as sdk from "../../src/entries/sdk";
import { arriveWithWallet, chain, startEachFrom } from "./support/stage";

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
    await own.equip("rival", "Chorus", "Theirs");
    const sale = { collection: "pepemon", cardIds: [1] as number[], price: 10n ** 15n } as const;
    await sdk.listCards(own.as("rival"), await sdk.planSale(own.as("rival"), sale));
    const [{ designId }] = await sdk.readPepemonCardsOf(own.reader, own.address("rival"));
    const { visitor, wallet } = await arriveWithWallet("", own.reader.deployment);
    const { page } = visitor;
    const background = () => page.locator("body").evaluate((body) => getComputedStyle(body).backgroundColor);

    for (const [route, text] of [
      ["", brand.description],
      ["builder", "One Sprite, and 40 to 60 action cards"],
      ["league", "Play a ranked battle"],
      ["shop", /^Pay with DEW/],
      [`market/${designId}`, "ACORN"],
      ["verify", "From the chain"],
    ] as const) {
      await visitor.go(route);
      await visitor.sees(text);
      await visitor.inspect(`brand-${route.split("/")[0] || "home"}`);
      expect(await page.locator("body").ariaSnapshot(), route).not.to.match(
        /Demmortal|Tournaments|lottery|Two games|Pepemon|PPDEX|COIN/,
      );
      expect([await page.title(), await background()].join(), route).to.match(/ · Glade <Duels>,oklch\(/);
    }

    // The SDK words these two with Fairdeck's own names.
    await visitor.go("builder");
    await visitor.press("Build from my cards");
    await visitor.sees("they have no Sprite and");
    await visitor.go("shop");
    const answer = wallet.ignoreNextPrompt();
    await visitor.press("Take 100 DEW");
    await visitor.sees("Taking DEW from the faucet");
    answer();
    expect(await visitor.outcome()).to.equal("The faucet gave you 100 DEW.");
  });
});
