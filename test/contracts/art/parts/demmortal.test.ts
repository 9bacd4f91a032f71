import { loadFixture } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { ethers } from "hardhat";
import { expectDrawings } from "../fragments";

const PLAIN = 0;
const GIFTED_GUILDS = [1, 2, 3, 4];
const GOD = 5;

const deploy = () => ethers.deployContract("DemmortalIllustrator");

describe("the parts of Demmortal's art", () => {
  it("draws three Plain mortals, and one for each other guild whatever its look", async () => {
    const illustrator = await loadFixture(deploy);
    const figures = [];
    for (const guild of GIFTED_GUILDS) {
      const figure = await illustrator.mortal(guild, 0);
      expect(await illustrator.mortal(guild, 1)).to.equal(figure);
      figures.push(figure);
    }
    for (const look of [0, 1, 2]) figures.push(await illustrator.mortal(PLAIN, look));
    expectDrawings(figures);
  });

  it("draws Gods with five crowns, bearded or not", async () => {
    const illustrator = await loadFixture(deploy);
    const gods = [];
    for (const look of [0, 2, 4, 6, 8, 1]) gods.push(await illustrator.god(look));
    expectDrawings(gods);
  });

  it("draws six pieces in turn", async () => {
    const illustrator = await loadFixture(deploy);
    const pieces = [];
    for (let drop = 1; drop <= 6; drop++) pieces.push(await illustrator.piece(drop));
    expectDrawings(pieces);
    expect(await illustrator.piece(7)).to.equal(pieces[0]);
  });

  it("has a closed outline of its own for each guild's emblem", async () => {
    const emblems = await ethers.deployContract("EmblemsHarness");
    const outlines = [];
    for (const guild of [PLAIN, ...GIFTED_GUILDS, GOD]) outlines.push(await emblems.ofGuild(guild));
    for (const outline of outlines) expect(outline).to.match(/^(M[-\d ACHLQV]+Z)+$/);
    expect(new Set(outlines).size).to.equal(6);
  });
});
