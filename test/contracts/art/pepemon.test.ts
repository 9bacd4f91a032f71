import { loadFixture } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { ethers } from "hardhat";
import { CONDITIONS, designText, EFFECTS, ELEMENTS, FIRST_SET, RARITIES } from "../../../src/engine/pepemon";
import type { ActionCard, Design, Pepemon } from "../../../src/engine/pepemon";
import { designToStruct } from "../../../src/sdk/pepemon";
import { propertyRuns } from "../../support/effort";
import { readMetadata, type Metadata } from "../../support/metadata";
import { seeded } from "../../support/seeded";
import { figureUnder } from "../../support/svg";

const TEXT_BOX = { top: 464, bottom: 640 };
const STATS: Pepemon = {
  hp: 101,
  type: "fire",
  intelligence: 6,
  speed: 12,
  defense: 8,
  normal: { power: 10, type: "air" },
  strong: { power: 25, type: "ghost" },
};

const deploy = () => ethers.deployContract("PepemonRenderer");
const render = async (design: Design, id = 42) =>
  readMetadata(await (await loadFixture(deploy)).cardURI(id, 3, designToStruct(design)));
const actionCard = (action: ActionCard): Design => ({ name: "Hop", rarity: "common", action });
const pepemonCard = (stats: Partial<Pepemon>): Design => ({
  name: "Hop",
  rarity: "common",
  pepemon: { ...STATS, ...stats },
});
const creature = ({ svg }: Metadata) => /<g id='body'>.+<g class='w'>/.exec(svg)?.[0].split("<text")[0];

/** "specialOffense" as "Special offense". */
const asTitle = (name: string) =>
  name[0].toUpperCase() + name.slice(1).replace(/[A-Z]/, (letter) => ` ${letter.toLowerCase()}`);

/** Every kind, effect and condition that the rules allow together, with the longest amount and type. */
function everyAction(): ActionCard[] {
  const actions: ActionCard[] = [3, 4, 5].flatMap((amount) => [
    { kind: "offense", amount },
    { kind: "defense", amount },
  ]);
  for (const kind of ["specialOffense", "specialDefense"] as const) {
    for (const effect of EFFECTS) {
      for (const when of [undefined, ...CONDITIONS]) {
        if (effect === "strong" && (kind === "specialDefense" || when === "strongMove" || when === "moveType"))
          continue;
        const amount = effect === "add" || effect === "perCard" ? 63 : undefined;
        actions.push({ kind, effect, amount, when, type: when?.endsWith("Type") ? "electric" : undefined });
      }
    }
  }
  return actions;
}

function expectAction({ description, texts, words, traits }: Metadata, action: ActionCard): void {
  const text = designText(actionCard(action));
  const lines = texts.filter(({ y }) => y > TEXT_BOX.top && y < TEXT_BOX.bottom);
  expect(description).to.equal(text);
  expect(lines.map(({ content }) => content).join(" ")).to.equal(text);
  for (const { y, size } of lines) {
    expect(size, text).to.be.at.least(28);
    expect(y, text).to.be.within(TEXT_BOX.top + size * 0.75, TEXT_BOX.bottom - size * 0.25);
  }
  const { kind, effect, amount, when = "always", type } = action;
  expect(words).to.include.members([
    asTitle(kind).toUpperCase(),
    amount ? `+${amount}` : effect === "double" ? "×2" : "!!",
  ]);
  expect(words.includes("EACH")).to.equal(effect === "perCard");
  expect([traits.Kind, traits.Effect, traits.Condition, traits["Condition type"], traits.Amount]).to.deep.equal([
    asTitle(kind),
    effect && asTitle(effect),
    effect && asTitle(when),
    type && asTitle(type),
    amount,
  ]);
}

function expectPepemon({ description, texts, traits, words }: Metadata, stats: Pepemon): void {
  expect(description).to.equal(designText(pepemonCard(stats)));
  expect(traits).to.include({
    Kind: "Pepemon",
    Type: asTitle(stats.type),
    HP: stats.hp,
    Intelligence: stats.intelligence,
    Speed: stats.speed,
    Defense: stats.defense,
    "Normal power": stats.normal.power,
    "Normal type": asTitle(stats.normal.type),
    "Strong power": stats.strong.power,
    "Strong type": asTitle(stats.strong.type),
  });
  expect(words).to.include(asTitle(stats.type));
  const figures = ["HP", "SPEED", "INT", "DEF"].map((label) => Number(figureUnder(texts, label).content));
  expect(figures).to.deep.equal([stats.hp, stats.speed, stats.intelligence, stats.defense]);
  for (const move of ["normal", "strong"] as const) {
    const row = words.indexOf(`${asTitle(move)} move ${asTitle(stats[move].type)}`);
    expect(words[row + 1]).to.equal(String(stats[move].power));
  }
}

describe("PepemonRenderer", () => {
  it("writes the engine's text, whole and inside its box, for every effect and condition", async () => {
    const actions = everyAction();
    expect(actions).to.have.length(6 + 6 + 2 * 3 * 8);
    for (const action of actions) expectAction(await render(actionCard(action)), action);
  });

  it("names every type in a condition", async () => {
    for (const type of ELEMENTS) {
      const action: ActionCard = { kind: "specialDefense", effect: "add", amount: 1, when: "moveType", type };
      expectAction(await render(actionCard(action)), action);
    }
  });

  it("shows every design of the first set, and no two Pepemon alike", async () => {
    const creatures = [];
    for (const design of FIRST_SET.designs) {
      const metadata = await render(design);
      expect(metadata.name).to.equal(`${design.name} #42`);
      expect(metadata.traits).to.include({ Design: design.name, "Design number": 3, Rarity: asTitle(design.rarity) });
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
