import { expect } from "chai";
import {
  ALL_CARDS,
  coachDeck,
  type DeckList,
  FIELDS,
  fighterOf,
  FORMATS,
  playBattle,
  resolveDeckList,
  simulationWords,
  type StrikeTrace,
} from "../../src/entries/engine";
import * as sdk from "../../src/entries/sdk";
import { arrive, arriveWithWallet, chain, siteUrl, startEachFrom } from "./support/stage";

const [STARTER, WALL] = FORMATS.standard.starters;
const SEEDS = 20;

const fighter = (list: DeckList) => fighterOf(resolveDeckList(list));

/** A practice battle of two starters that has such a strike, and the replay's step at which it comes. */
function findStrike(isWanted: (strike: StrikeTrace) => boolean) {
  for (let seed = 0; seed < SEEDS; seed++) {
    for (const mine of ALL_CARDS.starters) {
      const { turns } = playBattle([fighter(mine), fighter(WALL)], simulationWords(String(seed)));
      const steps = turns.flatMap(({ strikes }) => [undefined, ...strikes]);
      const step = steps.findIndex((strike) => strike && isWanted(strike));
      if (step >= 0)
        return { route: `practice/${mine.name}/${WALL.name}/${seed}`, step, strike: steps[step] as StrikeTrace };
    }
  }
  throw new Error("no starter makes such a strike");
}

describe("lasting effects, formats and the coach", () => {
  startEachFrom();

  it("shows a strike's lasting and pierced parts, so that its sums add up", async () => {
    const visitor = await arrive(siteUrl("bare"));
    for (const [side, part, label] of [
      ["attack", "lasting", "Lasting effects"],
      ["defense", "pierced", "Pierced"],
    ] as const) {
      const { route, step, strike } = findStrike((found) => found[`${side}Parts`][part] !== undefined);
      await visitor.go(route);
      await visitor.sees(/^Turn 1 of \d+, the deal$/);
      await visitor.page.getByRole("slider").fill(String(step));
      const sum = visitor.page.locator(`.tally.${side}`);
      await visitor.sees(label, sum);
      const terms = (await sum.locator("dd").allInnerTexts()).map((term) => Number(term.replace("−", "-")));
      expect(terms.reduce((a, b) => a + b)).to.equal(strike[side]);
      await visitor.inspect(`battle-${part}`);
    }
  });

  it("says why a deck is not legal in Standard, and holds each card to its limit", async () => {
    const { name, maxCopies } = FORMATS.standard.designs.find((design) => "action" in design) as {
      name: string;
      maxCopies: number;
    };
    const visitor = await arrive(siteUrl("bare"));
    await visitor.go("builder");
    await visitor.choose("Import a list", "deck.txt", `${STARTER.pepemon}\n40 ${name}`);
    await visitor.page.getByLabel("Format").selectOption("Open");
    await visitor.page.getByRole("button", { name: "Ask the coach", disabled: false }).waitFor();
    await visitor.page.getByLabel("Format").selectOption("Standard");
    await visitor.page.getByText("Not legal in Standard").click();
    await visitor.sees(`${name}, and the format allows ${maxCopies}.`);
    await visitor.page.getByLabel("Kind").selectOption("All action cards");
    expect(await visitor.button(`Add ${name}`).isDisabled()).to.equal(true);
    const legal = FORMATS.standard.designs.filter((design) => "action" in design);
    expect(await visitor.button(/^Add /).count()).to.equal(legal.length);
    expect(await visitor.button("Ask the coach").isDisabled()).to.equal(true);

    await visitor.page.getByLabel("Start over from").selectOption(STARTER.name);
    await visitor.page.getByRole("button", { name: "Ask the coach", disabled: false }).waitFor();
  });

  it("gives the engine's coaching from workers, makes a swap, and keeps to one's own cards when told", async () => {
    await sdk.takeFromFaucet(chain.as("visitor"));
    await sdk.buyKit(chain.as("visitor"), STARTER.name);
    const { matchups, swaps } = await coachDeck(STARTER, FORMATS.standard.designs, FIELDS.standard);
    const { visitor } = await arriveWithWallet("builder");
    const { page } = visitor;
    await page.getByLabel("Start over from").selectOption(STARTER.name);
    await visitor.press("Ask the coach");
    const meters = page.getByRole("group", { name: "Matchups" }).getByRole("meter");
    await meters.first().waitFor();
    expect(await meters.evaluateAll((all) => all.map(({ ariaValueNow }) => Number(ariaValueNow)))).to.deep.equal(
      matchups.toSorted((a, b) => b.share - a.share).map(({ winRate }) => Math.round(100 * winRate)),
    );
    await visitor.sees("To save this swap, you need to get that card.");
    await visitor.inspect("coach");

    // The kit is the whole collection, so nothing is left to swap in.
    await page.getByLabel("Suggest").selectOption("Only mine");
    await visitor.sees("No swap of a single card clearly improves this deck.");
    await page.getByLabel("Suggest").selectOption("Any cards");
    await visitor.press(`Swap ${swaps[0].out} for ${swaps[0].in}`);
    await visitor.sees("To save it, you need 1 more card.");
  });
});
