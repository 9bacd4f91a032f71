import { loadFixture } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { ethers } from "hardhat";
import {
  type ActionCard,
  ALL_CARDS,
  CONDITIONS,
  type Design,
  EFFECTS,
  ELEMENTS,
  type Pepemon,
  type PepemonType,
  RARITIES,
} from "../../../src/entries/engine";
import { actionToStruct, designToStruct } from "../../../src/modes/pepemon/sdk/designs";
import { deployPepemonRenderer } from "../../support/contracts";
import { propertyRuns } from "../../support/effort";
import { type Metadata, readMetadata } from "../../support/metadata";
import { hasAmount } from "../../support/pepemon-fighters";
import { seeded } from "../../support/seeded";
import { readFragment } from "./fragments";
import { actionCard, asTitle, expectAction, expectActionPanel, expectPepemon, pepemonCard } from "./pepemon-cards";

const deploy = () => deployPepemonRenderer();
const render = async (design: Design, id = 42, designId = 3) =>
  readMetadata(await (await loadFixture(deploy)).cardURI(id, designId, designToStruct(design)));
const creature = ({ svg }: Metadata) => /<g id='body'>.+<g class='w'>/.exec(svg)?.[0].split("<text")[0];

/** Every kind, effect and condition that the rules allow together, with each of these amounts and types. */
function everyAction(amounts: number[], types: readonly PepemonType[]): ActionCard[] {
  const conditions = [undefined, ...CONDITIONS].flatMap((when): Pick<ActionCard, "when" | "type">[] =>
    when?.endsWith("Type") ? types.map((type) => ({ when, type })) : [{ when }],
  );
  const actions: ActionCard[] = amounts.flatMap((amount) => [
    { kind: "offense", amount },
    { kind: "defense", amount },
  ]);
  for (const kind of ["specialOffense", "specialDefense"] as const) {
    for (const effect of EFFECTS) {
      for (const { when, type } of conditions) {
        if (effect === "strong" && (kind === "specialDefense" || when === "strongMove" || when === "moveType"))
          continue;
        if (effect === "pierce" && kind === "specialDefense") continue;
        for (const amount of hasAmount(effect) ? amounts : [undefined])
          actions.push({ kind, effect, amount, when, type });
      }
    }
  }
  return actions;
}

describe("PepemonRenderer", () => {
  it("writes the engine's text, whole and inside its box, for every effect and condition", async () => {
    const actions = everyAction([63], ["electric"]);
    expect(actions).to.have.length(2 + 6 + 8 + 2 * 5 * 8);
    for (const action of actions) expectAction(await render(actionCard(action)), action);
  });

  // A shorter text gets a larger font, so the longest text is not the tallest.
  it("fits the text of every card that the rules allow, with one digit or two", async () => {
    const parts = await ethers.deployContract("PepemonPartsHarness");
    for (const action of everyAction([9, 63], ELEMENTS))
      expectActionPanel(readFragment(await parts.actionPanel(actionToStruct(action))), action);
  });

  it("names every type in a condition", async () => {
    for (const type of ELEMENTS) {
      const action: ActionCard = { kind: "specialDefense", effect: "add", amount: 1, when: "moveType", type };
      expectAction(await render(actionCard(action)), action);
    }
  });

  it("shows every design that ships, and no two Pepemon alike", async () => {
    const creatures = [];
    for (const [index, design] of ALL_CARDS.designs.entries()) {
      const metadata = await render(design, 42, index + 1);
      expect(metadata.name).to.equal(`${design.name} #42`);
      expect(metadata.traits).to.include({
        Design: design.name,
        "Design number": index + 1,
        Rarity: asTitle(design.rarity),
      });
      expect(metadata.words).to.include.members([design.name, design.rarity.toUpperCase(), "#42"]);
      if ("action" in design) expectAction(metadata, design.action);
      else {
        expectPepemon(metadata, design.pepemon);
        creatures.push(creature(metadata));
      }
    }
    expect(new Set(creatures).size).to.equal(creatures.length);
  });

  it("shows all stats of any Pepemon, of every type in both plumages", async () => {
    const random = seeded("creatures");
    const byte = () => random.oneOf([0, 255, random.int(0, 255)]);
    const move = () => ({ power: byte(), type: random.oneOf(ELEMENTS) });
    for (let run = 0; run < propertyRuns(18, 360); run++) {
      const pepemon: Pepemon = {
        hp: random.oneOf([1, 500, random.int(1, 500)]),
        type: ELEMENTS[run % ELEMENTS.length],
        intelligence: random.int(1, 8),
        speed: byte(),
        defense: byte(),
        normal: move(),
        strong: move(),
      };
      const rarity = RARITIES[(run % 2) * 2 + random.int(0, 1)];
      expectPepemon(await render({ name: `Frog ${run}`, rarity, pepemon }), pepemon);
    }
  });

  it("draws the creature from its type, stats and name, and the same on every copy", async () => {
    const usual = creature(await render(pepemonCard({})));
    expect(creature(await render(pepemonCard({}), 43)))
      .to.be.a("string")
      .that.equals(usual);
    const changes: Partial<Pepemon>[] = [
      { type: "water" },
      { hp: 150 },
      { speed: 80 },
      { defense: 9 },
      { intelligence: 7 },
      { intelligence: 8 },
    ];
    const others = [creature(await render({ ...pepemonCard({}), name: "Skip" }))];
    for (const change of changes) others.push(creature(await render(pepemonCard(change))));
    expect(new Set([usual, ...others]).size).to.equal(others.length + 1);
  });

  it("shows a design that is no particular card without an id", async () => {
    const { name, words } = await render(pepemonCard({}), 0);
    expect(name).to.equal("Hop");
    expect(words.join(" ")).to.not.include("#");
  });
});
