import { expect } from "chai";
import { type ActionCard, type Design, designText, type Pepemon } from "../../../src/entries/engine";
import type { Metadata } from "../../support/metadata";
import { figureUnder, type SvgText } from "../../support/svg";

const TEXT_BOX = { top: 464, bottom: 640 };
export const STATS: Pepemon = {
  hp: 101,
  type: "fire",
  intelligence: 6,
  speed: 12,
  defense: 8,
  normal: { power: 10, type: "air" },
  strong: { power: 25, type: "ghost" },
};

export const actionCard = (action: ActionCard): Design => ({ name: "Hop", rarity: "common", action });
export const pepemonCard = (stats: Partial<Pepemon>): Design => ({
  name: "Hop",
  rarity: "common",
  pepemon: { ...STATS, ...stats },
});

/** "specialOffense" as "Special offense". */
export const asTitle = (name: string) =>
  name[0].toUpperCase() + name.slice(1).replace(/[A-Z]/, (letter) => ` ${letter.toLowerCase()}`);

/** The engine's text is whole and inside its box, under the right kind and headline. */
export function expectActionPanel(texts: SvgText[], action: ActionCard): void {
  const text = designText(actionCard(action));
  const lines = texts.filter(({ y }) => y > TEXT_BOX.top && y < TEXT_BOX.bottom);
  expect(lines.map(({ content }) => content).join(" ")).to.equal(text);
  for (const { y, size } of lines) {
    expect(size, text).to.be.at.least(28);
    expect(y, text).to.be.within(TEXT_BOX.top + size * 0.75, TEXT_BOX.bottom - size * 0.25);
  }
  const { kind, effect, amount } = action;
  const words = texts.map(({ content }) => content);
  expect(words).to.include.members([
    asTitle(kind).toUpperCase(),
    amount ? `+${amount}` : { double: "×2", pierce: "÷2", strong: "!!" }[effect as string],
  ]);
  expect(words.includes("EACH")).to.equal(effect === "perCard");
  expect(words.includes("LASTS")).to.equal(effect === "sustain");
  expect(words.includes("GROWS")).to.equal(effect === "grow");
}

export function expectAction({ description, texts, traits }: Metadata, action: ActionCard): void {
  expect(description).to.equal(designText(actionCard(action)));
  expectActionPanel(texts, action);
  const { kind, effect, amount, when = "always", type } = action;
  expect([traits.Kind, traits.Effect, traits.Condition, traits["Condition type"], traits.Amount]).to.deep.equal([
    asTitle(kind),
    effect && asTitle(effect),
    effect && asTitle(when),
    type && asTitle(type),
    amount,
  ]);
}

export function expectPepemon({ description, texts, traits, words }: Metadata, stats: Pepemon): void {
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
