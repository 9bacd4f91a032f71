import { loadFixture } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { ethers } from "hardhat";
import {
  type ActionCard,
  ALL_CARDS,
  type Design,
  type Effect,
  EFFECTS,
  ELEMENTS,
  FIRST_SET,
  type Pepemon,
  type PepemonType,
} from "../../../../src/entries/engine";
import { actionToStruct, designToStruct, pepemonToStruct } from "../../../../src/modes/pepemon/sdk/designs";
import { expectDrawings, readFragment } from "../fragments";
import { actionCard, expectActionPanel, pepemonCard, STATS } from "../pepemon-cards";

/** A piece of SVG that only this feature has. */
const MARKS = {
  wisp: "M108 20Q140 14",
  tadpole: "M30 70Q130 100",
  stout: "C122-36 144 10",
  leaper: "M14 96V120",
  sitter: "M50 62C90 22",
  plates: "M0 76Q18 76",
  spectacles: "M-22-58Q0-70",
  scarf: "M-58 44Q-96 86",
  plaster: "M58-20L68-34",
  burst: "M0-150L24-84",
  halo: "r='168'",
  foil: "id='glint'",
  garland: "id='garland'",
};
type Feature = keyof typeof MARKS;

/** Looks that make a Pepemon sit or leap, if its stats do not decide. */
const SITS = 0x100;
const LEAPS = 0;

async function deploy() {
  return {
    illustrator: await ethers.deployContract("PepemonIllustrator"),
    parts: await ethers.deployContract("PepemonPartsHarness"),
  };
}

function features(fragment: string): Feature[] {
  readFragment(fragment);
  return (Object.keys(MARKS) as Feature[]).filter((feature) => fragment.includes(MARKS[feature]));
}

async function scene(design: Design, designId = 1): Promise<string> {
  const { parts, illustrator } = await loadFixture(deploy);
  return parts.scene(illustrator, designId, designToStruct(design));
}

describe("the parts of Pepemon's art", () => {
  const builds: [change: Partial<Pepemon>, look: number, shown: Feature[]][] = [
    [{ hp: 149, speed: 79, defense: 8, intelligence: 6 }, SITS, ["sitter"]],
    [{}, LEAPS, ["leaper"]],
    [{ hp: 150 }, LEAPS, ["stout"]],
    [{ speed: 80 }, SITS, ["leaper", "scarf"]],
    [{ defense: 9 }, SITS, ["sitter", "plates"]],
    [{ intelligence: 7 }, SITS, ["sitter", "spectacles"]],
    [{ intelligence: 8, hp: 150 }, SITS, ["tadpole", "spectacles"]],
    [{ type: "ghost", intelligence: 8, hp: 150, speed: 80, defense: 9 }, SITS, ["wisp", "plates", "spectacles"]],
  ];
  for (const [change, look, shown] of builds)
    it(`draws ${JSON.stringify(change)} as: ${shown.join(", ")}`, async () => {
      const { illustrator } = await loadFixture(deploy);
      const creature = await illustrator.creature(pepemonToStruct({ ...STATS, ...change }), false, look);
      expect(features(creature)).to.have.members(shown);
    });

  it("gives each type its own plumage, and a rarer crest", async () => {
    const { parts } = await loadFixture(deploy);
    const [plain, grand] = [[], []] as { back: string; crest: string }[][];
    for (let type = 0; type < ELEMENTS.length; type++) {
      plain.push(await parts.plumage(type, false));
      grand.push(await parts.plumage(type, true));
    }
    const all = [...plain, ...grand];
    expectDrawings(plain.map(({ back }) => back));
    expectDrawings(
      all.map(({ back }) => back),
      9 + 4,
    );
    // Five types have a rare crest of their own, and the rest share a crown.
    expectDrawings(
      all.map(({ crest }) => crest),
      9 + 5 + 1,
    );
    const rarerBacks = ELEMENTS.filter((_, type) => grand[type].back !== plain[type].back);
    expect(rarerBacks).to.have.members(["fire", "plant", "electric", "ghost"]);
  });

  it("gives each type its own colours, in one of four landscapes", async () => {
    const { illustrator } = await loadFixture(deploy);
    const habitat = (type: PepemonType, grand = false) => illustrator.habitat(ELEMENTS.indexOf(type), grand, 0);
    const habitats = [];
    for (const type of ELEMENTS) habitats.push(await habitat(type));
    expectDrawings(habitats);
    const lands = habitats.map((fragment) => /<g id='land'>.+?<\/g>/.exec(fragment)?.[0]);
    const firstWithSameLand = lands.map((land) => ELEMENTS[lands.indexOf(land)]).join(" ");
    expect(firstWithSameLand).to.equal("normal fire water normal electric fire electric normal normal");
    const skins = [...habitats, await habitat("plant", true)].map(
      (fragment) => /id='skin'.+?(hsl.+?\))/.exec(fragment)?.[1],
    );
    expect(new Set(skins).size).to.equal(skins.length);
  });

  it("has three blows, weapons and shields, and a mallet; two for double and three for perCard", async () => {
    const { illustrator } = await loadFixture(deploy);
    const props = (offensive: boolean, effect: Effect | undefined, look = 0) =>
      illustrator.props(offensive, effect ? EFFECTS.indexOf(effect) + 1 : 0, look);
    const shapes = [await props(true, "strong")];
    for (const look of [0, 1, 2])
      shapes.push(await props(true, undefined, look), await props(true, "add", look), await props(false, "add", look));
    expectDrawings(shapes.map((shape) => /^<defs>.+<\/defs>/.exec(shape)?.[0] ?? shape));
    for (const offensive of [true, false]) {
      const held = [await props(offensive, "add"), await props(offensive, "double"), await props(offensive, "perCard")];
      expectDrawings(held);
      expect(held.map((fragment) => fragment.match(/href='#prop'/g)?.length)).to.deep.equal([1, 2, 3]);
    }
  });

  it("gives every effect a picture of its own", async () => {
    const { illustrator } = await loadFixture(deploy);
    const pictures = [];
    for (let effect = 0; effect <= EFFECTS.length; effect++) pictures.push(await illustrator.props(true, effect, 0));
    expectDrawings(pictures);
  });

  it("gives every later design a scene of its own, under a garland that the first set lacks", async () => {
    const scenes: string[] = [];
    for (const [index, design] of ALL_CARDS.designs.entries()) {
      const drawn = await scene(design, index + 1);
      const isLater = index >= FIRST_SET.designs.length;
      expect(features(drawn).includes("garland"), design.name).to.equal(isLater);
      if (isLater) expect(scenes.includes(drawn), design.name).to.equal(false);
      scenes.push(drawn);
    }
  });

  it("lets the name of a later Pepemon choose its build, however high its HP", async () => {
    const builds = new Set<Feature>();
    for (let frog = 0; frog < 12; frog++) {
      const design = { ...pepemonCard({ hp: 200 }), name: `Frog ${frog}` };
      for (const feature of features(await scene(design, FIRST_SET.designs.length + 1))) builds.add(feature);
    }
    expect([...builds]).to.include.members(["stout", "leaper", "sitter"]);
  });

  it("puts foil on epic and legendary cards, and a halo behind a legendary Pepemon", async () => {
    const shown = async (rarity: Design["rarity"]) => features(await scene({ ...pepemonCard({ hp: 150 }), rarity }));
    expect(await shown("rare")).to.have.members(["stout"]);
    expect(await shown("epic")).to.have.members(["stout", "foil"]);
    expect(await shown("legendary")).to.have.members(["stout", "foil", "halo"]);
  });

  const deeds: [action: ActionCard, shown: Feature[]][] = [
    [{ kind: "defense", amount: 3 }, []],
    [{ kind: "specialOffense", effect: "strong", when: "wounded" }, ["burst", "plaster"]],
    [{ kind: "specialDefense", effect: "double", when: "first" }, ["burst", "scarf"]],
    [{ kind: "specialDefense", effect: "double", when: "foeClever" }, ["burst", "tadpole", "spectacles"]],
    [{ kind: "specialDefense", effect: "double", when: "strongMove" }, ["burst", "stout"]],
  ];
  for (const [action, shown] of deeds)
    it(`acts out ${action.when ?? "a plain card"} with: ${shown.join(", ") || "nothing special"}`, async () => {
      const usualBodies = ["sitter", "leaper", "wisp"];
      const special = features(await scene(actionCard(action))).filter((feature) => !usualBodies.includes(feature));
      expect(special).to.have.members(shown);
    });

  it("casts the type that a card names", async () => {
    const { parts } = await loadFixture(deploy);
    // Water is never cast for an attack otherwise.
    const { crest } = await parts.plumage(ELEMENTS.indexOf("water"), false);
    const action: ActionCard = { kind: "specialOffense", effect: "double", when: "moveType", type: "water" };
    expect(await scene(actionCard(action))).to.include(crest);
  });

  const texts: [action: ActionCard, size: number][] = [
    [{ kind: "specialOffense", effect: "strong" }, 54],
    [{ kind: "specialDefense", effect: "double" }, 40],
    [{ kind: "specialOffense", effect: "perCard", amount: 2 }, 35],
    [{ kind: "specialDefense", effect: "double", when: "first" }, 31],
    [{ kind: "specialDefense", effect: "perCard", amount: 63, when: "foeBare" }, 28],
  ];
  for (const [action, size] of texts)
    it(`sets the text of ${JSON.stringify(action)} at size ${size}`, async () => {
      const { parts } = await loadFixture(deploy);
      const panel = readFragment(await parts.actionPanel(actionToStruct(action)));
      expectActionPanel(panel, action);
      expect(panel.at(-1)?.size).to.equal(size);
    });
});
