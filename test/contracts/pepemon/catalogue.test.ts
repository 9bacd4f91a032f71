import { loadFixture, setStorageAt } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { MaxUint256 } from "ethers";
import { ethers } from "hardhat";
import {
  ACTION_KINDS,
  type ActionCard,
  checkDesign,
  CONDITIONS,
  type Design,
  EFFECTS,
  FIRST_SET,
  type Pepemon,
  RARITIES,
} from "../../../src/entries/engine";
import { designFromStruct, designToStruct } from "../../../src/modes/pepemon/sdk/designs";
import { deployMint } from "../../support/pepemon";
import { randomFighter, REFERENCE_DUEL } from "../../support/pepemon-fighters";
import { expectRevertAmong } from "../../support/reverts";
import { seeded } from "../../support/seeded";

const action = (card: ActionCard): Design => ({ name: "Card", rarity: "rare", action: card });
const pepemon = (stats: Partial<Pepemon> = {}): Design => ({
  name: "Card",
  rarity: "epic",
  pepemon: { ...REFERENCE_DUEL[0].pepemon, ...stats },
});
const ACTION_ERRORS = [
  "DesignFieldOutOfRange",
  "DesignFieldNotUsed",
  "SpecialCardNeedsEffect",
  "StrongIsForSpecialOffense",
  "PierceIsForSpecialOffense",
  "StrongCannotDependOnMove",
];
const PLAIN = action({ kind: "offense", amount: 4 });

async function deployFirstSet() {
  const { catalogue } = await deployMint();
  await catalogue.addDesigns(FIRST_SET.designs.map(designToStruct));
  return catalogue;
}

function engineAllows(design: Design): boolean {
  try {
    checkDesign(design, "design");
    return true;
  } catch {
    return false;
  }
}

describe("Catalogue", () => {
  it("gives back each design as it was added, after later batches too", async () => {
    const catalogue = await loadFixture(deployFirstSet);
    const random = seeded("catalogue");
    const fighters = Array.from({ length: 25 }, () => randomFighter(random));
    const added = fighters.flatMap((fighter) => [pepemon(fighter.pepemon), action(fighter.deck[0])]);
    const firstId = FIRST_SET.designs.length + 1;
    expect(await catalogue.addDesigns.staticCall(added.map(designToStruct))).to.equal(firstId);
    await expect(catalogue.addDesigns(added.map(designToStruct)))
      .to.emit(catalogue, "DesignAdded")
      .withArgs(firstId, "Card", 2);
    expect((await catalogue.designs(1, MaxUint256)).map(designFromStruct)).to.deep.equal([
      ...FIRST_SET.designs,
      ...added,
    ]);
  });

  it("lists the designs of each rarity in the order of adding", async () => {
    const catalogue = await loadFixture(deployFirstSet);
    for (const [code, rarity] of RARITIES.entries()) {
      const ids = FIRST_SET.designs.flatMap((design, i) => (design.rarity === rarity ? [i + 1] : []));
      expect((await catalogue.rarityCounts())[code]).to.equal(ids.length);
      expect(await Promise.all(ids.map((_, i) => catalogue.designOfRarity(code, i)))).to.deep.equal(ids);
      expect(await catalogue.rarityOf(ids[0])).to.equal(code);
      await expect(catalogue.designOfRarity(code, ids.length))
        .to.be.revertedWithCustomError(catalogue, "NoSuchDesignOfRarity")
        .withArgs(code, ids.length);
    }
  });

  it("pages past the end without reverting, and names an unknown id", async () => {
    const catalogue = await loadFixture(deployFirstSet);
    const last = FIRST_SET.designs.length;
    expect((await catalogue.designs(0, 2)).map(designFromStruct)).to.deep.equal(FIRST_SET.designs.slice(0, 2));
    expect(await catalogue.designs(last, 5)).to.have.length(1);
    for (const from of [last + 1, last + 2, MaxUint256])
      expect(await catalogue.designs(from, MaxUint256)).to.have.length(0);
    for (const id of [0, last + 1]) {
      await expect(catalogue.design(id)).to.be.revertedWithCustomError(catalogue, "UnknownDesign").withArgs(id);
    }
  });

  it("allows exactly the action cards that the engine allows", async () => {
    const { catalogue } = await loadFixture(deployMint);
    const cards = ACTION_KINDS.flatMap((kind) =>
      [undefined, ...EFFECTS].flatMap((effect) =>
        [undefined, ...CONDITIONS].flatMap((when) =>
          [undefined, 63].map((amount): ActionCard => {
            return { kind, effect, when, amount, type: when === "foeType" || when === "moveType" ? "air" : undefined };
          }),
        ),
      ),
    ).map(action);
    const allowed = cards.filter(engineAllows);
    expect(allowed).to.have.length(2 + 2 * 5 * 8 + 6 + 8);
    await catalogue.addDesigns(allowed.map(designToStruct));
    for (const design of cards.filter((card) => !allowed.includes(card))) {
      await expectRevertAmong(catalogue.addDesigns.staticCall([designToStruct(design)]), ACTION_ERRORS);
    }
  });

  it("names what is wrong with a design, and adds none of its batch", async () => {
    const { catalogue } = await loadFixture(deployMint);
    const refusals: [Design, string, ...unknown[]][] = [
      [pepemon({ hp: 0 }), "DesignFieldOutOfRange", "hp", 0],
      [pepemon({ hp: 501 }), "DesignFieldOutOfRange", "hp", 501],
      [pepemon({ intelligence: 0 }), "DesignFieldOutOfRange", "intelligence", 0],
      [pepemon({ intelligence: 9 }), "DesignFieldOutOfRange", "intelligence", 9],
      [action({ kind: "defense", amount: 64 }), "DesignFieldOutOfRange", "amount", 64],
      [action({ kind: "offense", amount: 1, type: "fire" }), "DesignFieldNotUsed", "element"],
      [action({ kind: "offense", amount: 1, when: "first" }), "DesignFieldNotUsed", "when"],
      [action({ kind: "specialOffense", effect: "double", amount: 1 }), "DesignFieldNotUsed", "amount"],
      [action({ kind: "specialOffense", amount: 1 }), "SpecialCardNeedsEffect"],
      [action({ kind: "specialDefense", effect: "strong" }), "StrongIsForSpecialOffense"],
      [action({ kind: "specialDefense", effect: "pierce" }), "PierceIsForSpecialOffense"],
      [action({ kind: "specialOffense", effect: "pierce", amount: 1 }), "DesignFieldNotUsed", "amount"],
      [action({ kind: "specialOffense", effect: "grow" }), "DesignFieldOutOfRange", "amount", 0],
      [action({ kind: "specialOffense", effect: "strong", when: "strongMove" }), "StrongCannotDependOnMove"],
    ];
    for (const [design, error, ...values] of refusals) {
      await expect(catalogue.addDesigns([PLAIN, design].map(designToStruct)))
        .to.be.revertedWithCustomError(catalogue, error)
        .withArgs("Card", ...values);
    }
    expect(await catalogue.designCount()).to.equal(0);
    await catalogue.addDesigns(
      [pepemon({ hp: 1, intelligence: 1 }), pepemon({ hp: 500, intelligence: 8 })].map(designToStruct),
    );
    expect(await catalogue.designCount()).to.equal(2);
  });

  it("refuses a design that is both sorts of card, or has too long a name", async () => {
    const { catalogue } = await loadFixture(deployMint);
    const both = { ...designToStruct(pepemon()), action: designToStruct(PLAIN).action };
    for (const [isPepemon, field] of [
      [true, "action"],
      [false, "pepemon"],
    ] as const) {
      await expect(catalogue.addDesigns([{ ...both, isPepemon }]))
        .to.be.revertedWithCustomError(catalogue, "DesignFieldNotUsed")
        .withArgs("Card", field);
    }
    await expect(catalogue.addDesigns([designToStruct({ ...PLAIN, name: "x".repeat(33) })]))
      .to.be.revertedWithCustomError(catalogue, "NameLengthOutOfRange")
      .withArgs(33, 32);
  });

  it("lets only the owner add", async () => {
    const { catalogue } = await loadFixture(deployMint);
    const [, stranger] = await ethers.getSigners();
    await expect(catalogue.connect(stranger).addDesigns([designToStruct(PLAIN)])).to.be.revertedWithCustomError(
      catalogue,
      "OwnableUnauthorizedAccount",
    );
  });

  it("stops at the highest id that a card can hold, and a deck can use that id", async () => {
    const { catalogue, cards, decks } = await loadFixture(deployMint);
    const [owner] = await ethers.getSigners();
    const max = await catalogue.MAX_DESIGNS();
    // The count shares slot 1 with the pending owner.
    await setStorageAt(await catalogue.getAddress(), 1, (max - 2n) << 160n);
    await catalogue.addDesigns([pepemon(), PLAIN].map(designToStruct));
    await expect(catalogue.addDesigns([designToStruct(PLAIN)])).to.be.revertedWithCustomError(
      catalogue,
      "CatalogueIsFull",
    );

    await cards.mint(owner, [max - 1n, ...Array<bigint>(40).fill(max)]);
    await decks.createDeck(
      "Last",
      1,
      Array.from({ length: 40 }, (_, i) => i + 2),
    );
    expect((await decks.version(1)).actionDesignIds).to.deep.equal(Array(40).fill(max));
  });
});
