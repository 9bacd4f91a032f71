import { expect } from "chai";
import { ethers } from "hardhat";
import { FIRST_SET } from "../../../src/entries/engine";
import { designToStruct } from "../../../src/modes/pepemon/sdk/designs";
import { readMetadata } from "../../support/metadata";

const BRAND = {
  name: `"Tom" & <Jerry> $0 \\ 夜`,
  description: `A "quoted" $1 \\ tale`,
  link: `https://example.org/?a="b"`,
  colours: [0x00ff11, 0x000022],
};
const NO_BRAND = { name: "", description: "", link: "", colours: [] };
const SMITH = { guild: 1, ability: 0, power: 2, c: 3, m: 4, potl: 0 };
const COLOURS = /stop-color:#00ff11}.*fill:#000022}<\/style><\/svg>$/;

async function demmortalRenderer(brand: object) {
  const illustrator = await ethers.deployContract("DemmortalIllustrator");
  return ethers.deployContract("BrandedDemmortalRenderer", [illustrator, brand, "Night Craft"]);
}

describe("A brand", () => {
  it("gives Demmortal's metadata its words as text, and its colours", async () => {
    const renderer = await demmortalRenderer(BRAND);
    const { name, description, link } = BRAND;
    expect(readMetadata(await renderer.cardsContractURI())).to.include({ name, description, link });
    expect(readMetadata(await renderer.piecesContractURI())).to.include({ name: "Night Craft", link });
    const [face, back, piece] = [
      await renderer.cardURI(7, SMITH),
      await renderer.unrevealedURI(7),
      await renderer.pieceURI(1, "Anvil", 7),
    ].map(readMetadata);
    expect([face.name, back.name]).to.eql([`${name} #7`, `${name} #7`]);
    expect(back.words).to.include(name.toUpperCase());
    expect(piece.description).to.contain(name);
    for (const { svg } of [face, back, piece]) expect(svg).to.match(COLOURS);
  });

  it("does the same for Pepemon, and keeps the game's own where it is empty", async () => {
    const illustrator = await ethers.deployContract("PepemonIllustrator");
    const renderer = await ethers.deployContract("BrandedPepemonRenderer", [
      illustrator,
      { ...BRAND, description: "" },
      "Sprite",
    ]);
    const collection = readMetadata(await renderer.cardsContractURI());
    expect(collection).to.include({ name: BRAND.name, link: BRAND.link });
    expect(collection.description).to.match(/^Pepemon and action cards/);
    const { svg, traits } = readMetadata(await renderer.cardURI(1, 1, designToStruct(FIRST_SET.designs[0])));
    expect([COLOURS.test(svg), traits.Kind]).to.eql([true, "Sprite"]);
  });

  it("is refused where the settings would be", async () => {
    const { interface: abi } = await ethers.getContractFactory("BrandedDemmortalRenderer");
    for (const [fault, error] of [
      [{ name: "n".repeat(65) }, "NameLengthOutOfRange"],
      [{ description: "d".repeat(513) }, "NameLengthOutOfRange"],
      [{ link: "javascript:alert(1)" }, "LinkIsNotWeb"],
      [{ colours: [1] }, "ColourCountIsWrong"],
    ] as const) {
      await expect(demmortalRenderer({ ...NO_BRAND, ...fault })).to.be.revertedWithCustomError(
        { interface: abi },
        error,
      );
    }
  });
});
