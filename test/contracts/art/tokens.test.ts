import { expect } from "chai";
import type { ContractTransaction } from "ethers";
import { ethers } from "hardhat";
import { designText, FIRST_SET } from "../../../src/entries/engine";
import { designToStruct } from "../../../src/entries/sdk";
import { deployDemmortalRenderer, deployPepemonRenderer, makeMinter, PEPEMON_NAMES } from "../../support/contracts";
import { deployDemmortal, mintCards, revealCards } from "../../support/demmortal";
import { type Metadata, readMetadata } from "../../support/metadata";

/** Under a quarter of the cap on a transaction, to which some nodes also hold a call. */
const READ_GAS = 4_000_000;
const SMITH = 1n;

interface UriMethod<Args extends unknown[]> {
  populateTransaction(...args: Args): Promise<ContractTransaction>;
}

async function read<Args extends unknown[]>(method: UriMethod<Args>, ...args: Args): Promise<Metadata> {
  const answer = await ethers.provider.call({ ...(await method.populateTransaction(...args)), gasLimit: READ_GAS });
  return readMetadata(ethers.AbiCoder.defaultAbiCoder().decode(["string"], answer)[0]);
}

describe(`metadata through the token contracts, within ${READ_GAS} gas`, () => {
  it("follows Demmortal cards from the sale to a craft drop", async () => {
    const game = await deployDemmortal({ renderer: await deployDemmortalRenderer() });
    const { cards, drops } = game;
    await mintCards(game, 200);
    expect((await read(cards.tokenURI, 200)).traits).to.deep.equal({ Guild: "Unrevealed" });

    await revealCards(game);
    const dealt = await cards.getCards(0, 200);
    for (const { id, info } of new Map(dealt.map((card) => [card.info.guild, card])).values()) {
      const { name, traits } = await read(cards.tokenURI, id);
      expect(name).to.equal(`Demmortal #${id}`);
      expect(traits.Guild).to.equal(["Plain", "Smith", "Enchant", "Bandit", "Beast Rider", "God"][Number(info.guild)]);
      expect([traits.Power, traits["C#"], traits["M#"]].map((value) => value ?? 0)).to.deep.equal([
        info.power,
        info.c,
        info.m,
      ]);
    }

    const [smith] = dealt.filter(({ info }) => info.guild === SMITH);
    await drops.openDrop("&".repeat(64));
    await drops.airdrop(1, [smith.id]);
    const [{ args }] = await drops.queryFilter(drops.filters.Transfer);
    expect((await read(drops.tokenURI, args.tokenId)).name).to.equal(`${"&".repeat(64)} #${smith.id}`);

    expect((await read(cards.contractURI)).name).to.equal(await cards.name());
    expect((await read(drops.contractURI)).name).to.equal(await drops.name());
  });

  it("shows Pepemon cards and designs as the catalogue holds them", async () => {
    const [owner] = await ethers.getSigners();
    const catalogue = await ethers.deployContract("Catalogue", [owner]);
    const renderer = await deployPepemonRenderer();
    const cards = await ethers.deployContract("PepemonCards", [
      owner,
      catalogue,
      renderer,
      owner,
      500,
      ...PEPEMON_NAMES,
    ]);
    const byLength = FIRST_SET.designs.toSorted((a, b) => designText(b).length - designText(a).length);
    const designs = [
      byLength.filter((design) => "action" in design)[0],
      byLength.filter((design) => "pepemon" in design)[0],
    ];
    await catalogue.addDesigns(designs.map(designToStruct));
    await makeMinter(cards, owner);
    await cards.mint(owner, [2, 1]);

    expect(await read(cards.tokenURI, 1)).to.include({
      name: `${designs[1].name} #1`,
      description: designText(designs[1]),
    });
    expect(await read(cards.tokenURI, 2)).to.include({
      name: `${designs[0].name} #2`,
      description: designText(designs[0]),
    });
    expect((await read(cards.tokenURI, 2)).traits["Design number"]).to.equal(1);
    expect((await read(cards.designURI, 2)).name).to.equal(designs[1].name);
    expect((await read(cards.contractURI)).name).to.equal(await cards.name());

    // The longest text that the rules allow, under a name of which every byte must be replaced.
    const action = {
      kind: "specialOffense",
      effect: "perCard",
      amount: 63,
      when: "moveType",
      type: "electric",
    } as const;
    await catalogue.addDesigns([designToStruct({ name: "\u0001".repeat(32), rarity: "legendary", action })]);
    await cards.mint(owner, [3]);
    expect((await read(cards.tokenURI, 3)).name).to.equal(`${"\uFFFD".repeat(32)} #3`);
  });
});
