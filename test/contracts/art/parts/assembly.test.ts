// One whole render for each way of putting the parts together. Add few: coverage takes about ten seconds for each.
import { loadFixture } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import type { ActionCard, Design, Pepemon } from "../../../../src/entries/engine";
import { designToStruct } from "../../../../src/modes/pepemon/sdk/designs";
import { deployDemmortalRenderer, deployPepemonRenderer } from "../../../support/contracts";
import { type Metadata, readMetadata } from "../../../support/metadata";
import { actionCard, expectAction, expectPepemon, STATS } from "../pepemon-cards";

const deployDemmortal = () => deployDemmortalRenderer();
const deployPepemon = () => deployPepemonRenderer();

/** Also holds that the picture's style defines every class that its parts use, which would otherwise be black. */
function read(uri: string): Metadata {
  const metadata = readMetadata(uri);
  const used = [...metadata.svg.matchAll(/ class='([^']+)'/g)].flatMap(([, classes]) => classes.split(" "));
  const defined = [...metadata.svg.matchAll(/\.(\w)\{/g)].map(([, name]) => name);
  expect(defined).to.include.members([...new Set(used)]);
  return metadata;
}

describe("Demmortal's art, put together", () => {
  const mortals = [
    { guild: 1, ability: 0, names: ["SMITH", "TALENT"] },
    { guild: 4, ability: 1, names: ["BEAST RIDER", "DETERMINATION"] },
  ];
  for (const { guild, ability, names } of mortals)
    it(`makes a mortal: ${names.join(", ")}`, async () => {
      const renderer = await loadFixture(deployDemmortal);
      const { words } = read(await renderer.cardURI(5, { guild, ability, power: 3, c: 7, m: 2, potl: 0 }));
      expect(words).to.have.members([...names, "C#", "7", "M#", "2", "POWER", "3", "POTL", "0", "#5"]);
    });

  it("makes a God", async () => {
    const renderer = await loadFixture(deployDemmortal);
    const { words } = read(await renderer.cardURI(5, { guild: 5, ability: 0, power: 0, c: 0, m: 0, potl: 0 }));
    expect(words).to.deep.equal(["GOD", "WINS WHEN PLAYED", "#5"]);
  });

  it("makes an unrevealed card", async () => {
    const renderer = await loadFixture(deployDemmortal);
    expect(read(await renderer.unrevealedURI(5)).words).to.deep.equal(["DEMMORTAL", "UNREVEALED", "#5"]);
  });

  it("makes a piece", async () => {
    const renderer = await loadFixture(deployDemmortal);
    expect(read(await renderer.pieceURI(2, "<Cup>", 5)).words).to.deep.equal(["<Cup>", "CRAFT DROP 2", "#5"]);
  });

  it("makes a square picture for each collection", async () => {
    const renderer = await loadFixture(deployDemmortal);
    const [cards, pieces] = [read(await renderer.cardsContractURI()), read(await renderer.piecesContractURI())];
    expect([cards.name, pieces.name]).to.deep.equal(["Demmortal Treasure", "Demmortal Craft"]);
    for (const { svg } of [cards, pieces]) expect(svg).to.include("width='500' height='500'");
    expect(cards.svg).to.not.equal(pieces.svg);
  });
});

describe("Pepemon's art, put together", () => {
  const render = async (design: Design, id: number) =>
    read(await (await loadFixture(deployPepemon)).cardURI(id, 3, designToStruct(design)));

  it("makes a Pepemon's design, with four gems if it is legendary", async () => {
    const pepemon: Pepemon = { ...STATS, normal: { power: 10, type: "normal" } };
    const metadata = await render({ name: "Hop", rarity: "legendary", pepemon }, 0);
    expectPepemon(metadata, pepemon);
    expect(metadata.name).to.equal("Hop");
    expect(metadata.svg.match(/l10-13 10 13-10 13z/g)).to.have.length(4);
  });

  const actions: ActionCard[] = [
    { kind: "offense", amount: 4 },
    { kind: "specialOffense", effect: "strong", when: "foeType", type: "air" },
  ];
  for (const action of actions)
    it(`makes an action card: ${action.kind}`, async () => {
      const metadata = await render(actionCard(action), 42);
      expectAction(metadata, action);
      expect(metadata.name).to.equal("Hop #42");
    });

  it("makes a square picture for the collection", async () => {
    const { name, svg } = read(await (await loadFixture(deployPepemon)).cardsContractURI());
    expect(name).to.equal("Pepemon: Degen Battleground");
    expect(svg).to.include("width='500' height='500'").and.include("<g id='body'>");
  });
});
