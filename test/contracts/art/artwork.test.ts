import { loadFixture } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { getBytes, sha256, toUtf8Bytes, ZeroAddress, ZeroHash } from "ethers";
import { ethers } from "hardhat";
import { MAX_STORED_SVG_BYTES } from "../../../src/core/formats";
import { FIRST_SET } from "../../../src/entries/engine";
import { designToStruct } from "../../../src/entries/sdk";
import { deployDemmortalRenderer, deployPepemonRenderer } from "../../support/contracts";
import { BASE_URL, base64Of, disc, PNG, textOf } from "../../support/images";

const BRAND = { name: "Glade", description: "", link: "", colours: [] };
const SMITH = { guild: 1, ability: 0, power: 2, c: 3, m: 4, potl: 1 };
const DESIGN = designToStruct(FIRST_SET.designs[0]);
const stored = (subject: string, svg: string) => [{ subject, svg: toUtf8Bytes(svg) }];
const jsonOf = async (uri: Promise<string>) => JSON.parse(textOf(await uri));

async function deployArt() {
  const artwork = await ethers.deployContract("Artwork");
  const fairdecks = { pepemon: await deployPepemonRenderer(), demmortal: await deployDemmortalRenderer() };
  return {
    artwork,
    fairdecks,
    pepemon: await ethers.deployContract("CustomPepemonRenderer", [artwork, ZeroAddress, BRAND, "Pepemon"]),
    demmortal: await ethers.deployContract("CustomDemmortalRenderer", [artwork, fairdecks.demmortal, BRAND, "Craft"]),
  };
}

describe("an operator's own images", () => {
  it("can be added once each, and only by the deployer until it hands over to the game's owner", async () => {
    const { artwork } = await loadFixture(deployArt);
    const [, owner] = await ethers.getSigners();
    const refuses = (call: Promise<unknown>, error: string) =>
      expect(call).to.be.revertedWithCustomError(artwork, error);
    const hosted = [{ subject: "a", file: "a.png", hash: sha256(PNG) }];
    await refuses(artwork.connect(owner).addHosted(BASE_URL, hosted), "NotCurator");
    await refuses(artwork.addHosted("javascript:", hosted), "BaseUrlIsNotAllowed");
    await refuses(artwork.addHosted(BASE_URL, [{ ...hosted[0], hash: ZeroHash }]), "ImageIsIncomplete");
    await refuses(artwork.addStored(stored("a", " ".repeat(MAX_STORED_SVG_BYTES + 1))), "SvgSizeOutOfRange");
    await artwork.addHosted(BASE_URL, hosted);
    await refuses(artwork.addStored(stored("a", disc("red"))), "ImageIsFixed");

    await artwork.handOver(await ethers.deployContract("Catalogue", [owner]));
    await refuses(artwork.addStored(stored("b", disc("red"))), "NotCurator");
    await refuses(artwork.connect(owner).handOver(artwork), "AlreadyHandedOver");
    await artwork.connect(owner).addStored(stored("b", disc("red")));
    expect(await artwork.hashesOf(["a", "b", "c"])).to.eql([sha256(PNG), sha256(toUtf8Bytes(disc("red"))), ZeroHash]);
  });

  it("give a hosted file's URL and hash, with the same stats as Fairdeck's art", async () => {
    const { artwork, pepemon, fairdecks } = await loadFixture(deployArt);
    await artwork.addHosted(BASE_URL, [{ subject: `design:${DESIGN.name}`, file: 'a".png', hash: sha256(PNG) }]);
    const [own, usual] = await Promise.all(
      [pepemon, fairdecks.pepemon].map((one) => jsonOf(one.cardURI(7, 1, DESIGN))),
    );
    const { image_frame: frame, ...rest } = own;
    expect(rest).to.eql({
      ...usual,
      image: `${BASE_URL}a".png`,
      image_integrity: `sha256-${base64Of(getBytes(sha256(PNG)))}`,
    });
    expect(textOf(frame)).to.contain("id='hosted'").and.contain(`>${DESIGN.pepemon.hp}<`);
  });

  it("hold a stored SVG only as an image, and draw the largest within 4,000,000 gas", async () => {
    const { artwork, pepemon, demmortal } = await loadFixture(deployArt);
    const svg = "<script>alert(1)</script>".padEnd(MAX_STORED_SVG_BYTES);
    for (const subject of [`design:${DESIGN.name}`, "guild:Smith"]) await artwork.addStored(stored(subject, svg));
    const gasLimit = 4_000_000;
    for (const uri of [pepemon.cardURI(7, 1, DESIGN, { gasLimit }), demmortal.cardURI(7, SMITH, { gasLimit })]) {
      const picture = textOf((await jsonOf(uri)).image);
      expect(picture)
        .to.contain(`href='data:image/svg+xml;base64,${base64Of(svg)}'`)
        .and.not.contain("<script");
    }
  });

  it("leave a card that has none to the fallback, or else plain", async () => {
    const { pepemon, demmortal, fairdecks } = await loadFixture(deployArt);
    expect(await demmortal.cardURI(7, SMITH)).to.equal(await fairdecks.demmortal.cardURI(7, SMITH));
    expect(await demmortal.pieceURI(1, "Lyre", 7)).to.equal(await fairdecks.demmortal.pieceURI(1, "Lyre", 7));
    expect(textOf((await jsonOf(pepemon.cardURI(7, 1, DESIGN))).image))
      .to.contain(DESIGN.name)
      .and.not.contain("<image");
    expect(textOf((await jsonOf(pepemon.cardsContractURI())).image)).to.contain(">Glade<");
  });
});
