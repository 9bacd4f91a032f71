import { loadFixture } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { hexlify } from "ethers";
import { ethers } from "hardhat";
import { type ActionDesign, type Design, illegalCards, type PepemonDesign } from "../../../src/entries/engine";
import { designToStruct } from "../../../src/modes/pepemon/sdk/designs";
import { propertyRuns } from "../../support/effort";
import { deployMint, mintRun } from "../../support/pepemon";
import { REFERENCE_DUEL } from "../../support/pepemon-fighters";
import { seeded } from "../../support/seeded";

const [OPEN, SMALL] = [0, 1];
const [FROG, BANNED_FROG, FOUR, ANY, BANNED, UNLISTED] = [1, 2, 3, 4, 5, 6];
const LIMITS = Uint8Array.of(1, 0, 4, 60, 0);
const DESIGNS = ["Frog", "Banned frog", "Four", "Any", "Banned", "Unlisted"].map((name, i): Design => {
  const face = i < 2 ? { pepemon: REFERENCE_DUEL[0].pepemon } : { action: { kind: "offense", amount: i } as const };
  return { name, rarity: "common", ...face };
});

const times = (count: number, designId: number) => Array<number>(count).fill(designId);

async function deploy() {
  const mint = await deployMint();
  await mint.catalogue.addDesigns(DESIGNS.map(designToStruct));
  const formats = await ethers.deployContract("Formats", [mint.decks]);
  await formats.addFormat("Small", LIMITS);
  const [owner, stranger] = await ethers.getSigners();
  async function register(designIds: number[]) {
    const { pepemonId, actionIds } = await mintRun(mint, owner, designIds);
    await mint.decks.createDeck("Deck", pepemonId, actionIds);
    return mint.decks.versionCount();
  }
  return { ...mint, formats, owner, stranger, register };
}

describe("Formats", () => {
  it("keeps each format as it was added, after Open", async () => {
    const { formats } = await loadFixture(deploy);
    await expect(formats.addFormat("Small", "0x01")).to.emit(formats, "FormatAdded").withArgs(2, "Small");
    expect(await formats.formatCount()).to.equal(2);
    expect(await formats.format(OPEN)).to.deep.equal(["Open", "0x"]);
    expect(await formats.format(SMALL)).to.deep.equal(["Small", hexlify(LIMITS)]);
    expect(await formats.format(2)).to.deep.equal(["Small", "0x01"]);
  });

  it("lets only the catalogue's owner of the day add one", async () => {
    const { formats, catalogue, owner, stranger } = await loadFixture(deploy);
    const refused = (account: typeof owner) =>
      expect(formats.connect(account).addFormat("Mine", LIMITS))
        .to.be.revertedWithCustomError(formats, "NotCatalogueOwner")
        .withArgs(account.address);
    await catalogue.transferOwnership(stranger);
    await refused(stranger);
    await catalogue.connect(stranger).acceptOwnership();
    await refused(owner);
    await expect(formats.connect(stranger).addFormat("Mine", LIMITS)).to.emit(formats, "FormatAdded");
  });

  it("refuses a format with no name, no limits, a design still to come or too high a limit", async () => {
    const { formats } = await loadFixture(deploy);
    const refusals: [string, number[], string, number[]][] = [
      ["", [1], "NameLengthOutOfRange", [0, 32]],
      ["Empty", [], "FormatSizeOutOfRange", [0, 6]],
      ["Long", times(7, 1), "FormatSizeOutOfRange", [7, 6]],
      ["High", [1, 1, 61], "LimitTooHigh", [3, 61, 60]],
    ];
    for (const [name, limits, error, values] of refusals) {
      await expect(formats.addFormat(name, Uint8Array.from(limits)))
        .to.be.revertedWithCustomError(formats, error)
        .withArgs(...values);
    }
    await formats.addFormat("Whole", Uint8Array.from(times(6, 60)));
  });

  const illegal: [string, number[], [number, string, number, number]][] = [
    ["a copy too many", [FROG, ...times(5, FOUR), ...times(35, ANY)], [FOUR, "Four", 5, 4]],
    ["copies that lie apart", [FROG, ...times(20, 0).flatMap(() => [FOUR, ANY])], [FOUR, "Four", 20, 4]],
    ["a design that is not legal", [FROG, ...times(38, ANY), BANNED, BANNED], [BANNED, "Banned", 2, 0]],
    ["a design past the format's end", [FROG, ...times(39, ANY), UNLISTED], [UNLISTED, "Unlisted", 1, 0]],
    ["a Pepemon that is not legal", [BANNED_FROG, ...times(40, ANY)], [BANNED_FROG, "Banned frog", 1, 0]],
  ];
  for (const [what, designIds, values] of illegal) {
    it(`refuses ${what} with the design and both numbers, but not in Open`, async () => {
      const { formats, register } = await loadFixture(deploy);
      const versionId = await register(designIds);
      for (const check of [
        () => formats.checkDesigns(SMALL, designIds),
        () => formats.checkVersion(SMALL, versionId),
      ]) {
        await expect(check())
          .to.be.revertedWithCustomError(formats, "IllegalDeck")
          .withArgs(...values);
      }
      await formats.checkDesigns(OPEN, designIds);
      await formats.checkVersion(OPEN, versionId);
    });
  }

  it("names a format, a version or a design that does not exist", async () => {
    const { formats, catalogue, register } = await loadFixture(deploy);
    const versionId = await register([FROG, ...times(60, ANY)]);
    await formats.checkVersion(SMALL, versionId);
    for (const call of [
      () => formats.format(2),
      () => formats.checkDesigns(2, []),
      () => formats.checkVersion(2, versionId),
    ]) {
      await expect(call()).to.be.revertedWithCustomError(formats, "UnknownFormat").withArgs(2);
    }
    for (const unknown of [0n, versionId + 1n, ethers.MaxUint256]) {
      await expect(formats.checkVersion(OPEN, unknown))
        .to.be.revertedWithCustomError(formats, "UnknownDeckVersion")
        .withArgs(unknown);
    }
    for (const unknown of [0, 7]) {
      await expect(formats.checkDesigns(SMALL, [unknown]))
        .to.be.revertedWithCustomError(catalogue, "UnknownDesign")
        .withArgs(unknown);
    }
  });

  it("allows exactly the decks that the engine allows, with limits at and around what they hold", async () => {
    const { formats, register } = await loadFixture(deploy);
    const random = seeded("formats");
    const verdicts = new Set<boolean>();
    for (let run = 0; run < propertyRuns(30, 600); run++) {
      const actionIds = Array.from({ length: random.int(40, 60) }, () => random.int(FOUR, UNLISTED));
      const held = (designId: number) => actionIds.filter((id) => id === designId).length;
      const limits = DESIGNS.map((_, i) => (i < 2 ? 1 : Math.max(1, held(i + 1) + random.oneOf([-1, 0, 0, 0, 1]))));
      await formats.addFormat("Random", Uint8Array.from(limits));
      const deck = {
        pepemon: DESIGNS[0] as PepemonDesign,
        cards: actionIds.map((id) => DESIGNS[id - 1] as ActionDesign),
      };
      const designs = DESIGNS.map((design, i) => ({ ...design, maxCopies: limits[i] }));
      const legal = illegalCards(deck, { designs }).length === 0;
      verdicts.add(legal);

      const [formatId, versionId] = [await formats.formatCount(), await register([FROG, ...actionIds])];
      for (const check of [
        () => formats.checkDesigns(formatId, [FROG, ...actionIds]),
        () => formats.checkVersion(formatId, versionId),
      ]) {
        await (legal ? check() : expect(check()).to.be.revertedWithCustomError(formats, "IllegalDeck"));
      }
    }
    expect(verdicts.size).to.equal(2);
  });
});
