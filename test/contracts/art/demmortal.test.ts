import { loadFixture } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { deployDemmortalRenderer } from "../../support/contracts";
import { readMetadata } from "../../support/metadata";
import { figureUnder } from "../../support/svg";

const GUILDS = ["Plain", "Smith", "Enchant", "Bandit", "Beast Rider"];
const ABILITIES = ["Talent", "Determination"];
const MORTAL = { guild: 0, ability: 0, power: 3, c: 7, m: 2, potl: 11 };
const GOD = { guild: 5, ability: 0, power: 0, c: 0, m: 0, potl: 0 };

const deploy = () => deployDemmortalRenderer();
const card = async (id: number, info: typeof MORTAL) =>
  readMetadata(await (await loadFixture(deploy)).cardURI(id, info));
const group = (svg: string, id: string) => new RegExp(`<g id='${id}'>.+?<(use|clipPath)`).exec(svg)?.[0];
const figure = (svg: string) => /<g id='half'>.+<clipPath id='side'>/.exec(svg)?.[0];

describe("DemmortalRenderer", () => {
  GUILDS.forEach((guildName, guild) =>
    ABILITIES.forEach((abilityName, ability) =>
      it(`shows a mortal: ${guildName}, ${abilityName}`, async () => {
        const { name, traits, texts, words } = await card(4242, { ...MORTAL, guild, ability });
        expect(name).to.equal("Demmortal #4242");
        expect(traits).to.deep.equal({ Guild: guildName, Ability: abilityName, Power: 3, "C#": 7, "M#": 2, POTL: 11 });
        expect(words).to.include.members([guildName.toUpperCase(), abilityName.toUpperCase(), "#4242"]);
        const figures = ["POWER", "C#", "M#", "POTL"].map((label) => figureUnder(texts, label).content);
        expect(figures).to.deep.equal(["3", "7", "2", "11"]);
      }),
    ),
  );

  it("puts C# on the left and M# on the right", async () => {
    const { texts } = await card(1, MORTAL);
    expect(figureUnder(texts, "C#").x).to.be.below(-100);
    expect(figureUnder(texts, "M#").x).to.be.above(100);
  });

  it("lights Talent in blue and Determination in pink, each with a sign of its own", async () => {
    const [talent, determination] = [await card(1, MORTAL), await card(1, { ...MORTAL, ability: 1 })];
    const hue = (svg: string) => Number(/id='sky'.+?hsl\((\d+)/.exec(svg)?.[1]);
    expect(hue(talent.svg)).to.be.within(190, 230);
    expect(hue(determination.svg)).to.be.within(310, 340);
    expect(group(talent.svg, "sign")).to.not.equal(group(determination.svg, "sign"));
  });

  it("gives each guild its own emblem, figure and description", async () => {
    const cards = [];
    for (let guild = 0; guild <= GOD.guild; guild++) cards.push(await card(1, { ...MORTAL, guild }));
    expect(new Set(cards.map(({ svg }) => group(svg, "emblem"))).size).to.equal(6);
    expect(new Set(cards.map(({ svg }) => figure(svg))).size).to.equal(6);
    expect(
      cards.map(({ description }) => /no gift|craft|double|magnets|illusion|wins/.exec(description)?.[0]),
    ).to.deep.equal(["no gift", "craft", "double", "magnets", "illusion", "wins"]);
  });

  it("has three kinds of Plain mortal", async () => {
    const cards = [await card(1, MORTAL), await card(2, MORTAL), await card(3, MORTAL)];
    expect(new Set(cards.map(({ svg }) => figure(svg))).size).to.equal(3);
  });

  it("fits any number of POTL in its badge", async () => {
    const potl = figureUnder((await card(1, { ...MORTAL, potl: 65535 })).texts, "POTL");
    expect(potl.content).to.equal("65535");
    expect(potl.size * 0.7 * 5).to.be.below(90);
  });

  it("shows Gods without a mortal's traits, in ten shapes", async () => {
    const shapes = new Set();
    for (let id = 7768; id <= 7777; id++) {
      const { traits, words, svg } = await card(id, GOD);
      expect(traits).to.deep.equal({ Guild: "God" });
      expect(words).to.deep.equal(["GOD", "WINS WHEN PLAYED", `#${id}`]);
      shapes.add(figure(svg));
    }
    expect(shapes.size).to.equal(10);
  });

  it("gives all unrevealed cards one back, but for the id", async () => {
    const renderer = await loadFixture(deploy);
    const [first, last] = [await renderer.unrevealedURI(1), await renderer.unrevealedURI(7777)].map(readMetadata);
    expect(last).to.deep.include({ name: "Demmortal #7777", traits: { Guild: "Unrevealed" } });
    expect(last.svg.replace(">#7777<", ">#1<")).to.equal(first.svg);
  });

  it("shows a piece with its drop's name, and another shape for each of six drops", async () => {
    const renderer = await loadFixture(deploy);
    const shapes = new Set();
    for (const drop of [1, 2, 3, 4, 5, 6, 2 ** 32 - 1]) {
      const { name, traits, words, svg } = readMetadata(await renderer.pieceURI(drop, "Ember Cup", 99));
      expect(name).to.equal("Ember Cup #99");
      expect(traits).to.deep.equal({ Drop: "Ember Cup", "Drop number": drop, Smith: 99 });
      expect(words).to.deep.equal(["Ember Cup", `CRAFT DROP ${drop}`, "#99"]);
      shapes.add(figure(svg));
    }
    expect(shapes.size).to.equal(6);
  });
});
