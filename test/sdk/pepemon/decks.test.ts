import { loadFixture } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { deckDesignIds, deckListOf, type Design, FIRST_SET, InputError } from "../../../src/entries/engine";
import * as sdk from "../../../src/entries/sdk";
import { connectLocally } from "../../support/chain";
import { deployMint } from "../../support/pepemon";
import { openGame, rewired } from "./game";

const [WILDFIRE, BULWARK] = FIRST_SET.starters;
const plainCard = (name: string, amount = 9): Design => ({ name, rarity: "epic", action: { kind: "offense", amount } });

describe("Pepemon SDK: catalogue, cards and decks", () => {
  it("reads back every design as it was loaded", async () => {
    const { keeper } = await loadFixture(openGame);
    expect(await sdk.readCatalogue(keeper)).to.deep.equal(FIRST_SET.designs);
    expect(await sdk.readDesigns(keeper, [9, 2, 9])).to.deep.equal({
      2: FIRST_SET.designs[1],
      9: FIRST_SET.designs[8],
    });
    await expect(sdk.readDesigns(keeper, [2, 999])).to.be.rejectedWith(InputError, "no design 999");
  });

  it("adds only the designs that are new, in batches, and reads them across pages", async () => {
    const { contracts, deployment } = await loadFixture(openGame);
    const owner = await connectLocally(deployment, contracts.owner);
    const fresh = Array.from({ length: 150 }, (_, n) => plainCard(`Fresh ${n}`, 1 + (n % 63)));
    const all = [...FIRST_SET.designs, ...fresh];

    const { added, transactions } = await sdk.addDesigns(owner, all);
    expect(transactions).to.have.length(3);
    expect(added.at(-1)).to.deep.equal({ designId: all.length, name: "Fresh 149" });
    expect(await sdk.readCatalogue(owner)).to.deep.equal(all);
    expect(Object.values(await sdk.readDesigns(owner, [1, 200, 201]))).to.deep.equal([all[0], all[199], all[200]]);
    expect(await sdk.addDesigns(owner, all)).to.deep.equal({ added: [], transactions: [] });
  });

  it("adds nothing if a name is taken by another design", async () => {
    const { contracts, deployment } = await loadFixture(openGame);
    const owner = await connectLocally(deployment, contracts.owner);
    const adding = sdk.addDesigns(owner, [plainCard("Fine"), plainCard("lily pad")]);
    await expect(adding).to.be.rejectedWith(InputError, 'another design named "Lily Pad"');
    expect(await contracts.catalogue.designCount()).to.equal(FIRST_SET.designs.length);
  });

  it("lists a holder's cards, and follows a transfer", async () => {
    const { ann, bob } = await loadFixture(openGame);
    const held = await sdk.readPepemonCardsOf(ann.chain, ann.address);
    expect(held.map(({ designId }) => designId)).to.deep.equal(deckDesignIds(WILDFIRE));
    expect(held[0]).to.deep.equal({ id: ann.cardIds[0], designId: 1, design: FIRST_SET.designs[0] });

    await sdk.transferPepemonCards(ann.chain, bob.address, [5, 3, 5]);
    const ids = (await sdk.readPepemonCardsOf(ann.chain, bob.address)).map(({ id }) => id);
    expect(ids).to.deep.equal([3, 5, ...bob.cardIds]);
  });

  it("finds cards on both sides of a page's edge", async () => {
    const game = await loadFixture(openGame);
    const { catalogue, cards } = await deployMint();
    await catalogue.addDesigns([sdk.designToStruct(plainCard("Only"))]);
    await cards.mint(game.ann.address, [1, 1]);
    for (let batch = 0; batch < 18; batch++) await cards.mint(game.bob.address, Array(111).fill(1));
    await cards.mint(game.ann.address, [1]);

    const { keeper } = rewired(game, { catalogue: await catalogue.getAddress(), cards: await cards.getAddress() });
    expect((await sdk.readPepemonCardsOf(keeper, game.ann.address)).map(({ id }) => id)).to.deep.equal([1, 2, 2001]);
  });

  it("sends no card unless the signer holds them all", async () => {
    const { ann, bob, contracts } = await loadFixture(openGame);
    const sending = sdk.transferPepemonCards(ann.chain, bob.address, [2, bob.cardIds[0]]);
    await expect(sending).to.be.rejectedWith(InputError, `does not hold card ${bob.cardIds[0]} (Mossback)`);
    expect(await contracts.cards.ownerOf(2)).to.equal(ann.address);
  });

  it("fills a deck list with the signer's own cards", async () => {
    const { bob } = await loadFixture(openGame);
    const deck = await sdk.readDeck(bob.chain, bob.deckId);
    expect(deck).to.deep.equal({ id: 2, owner: bob.address, name: "Bulwark", versionId: 2, missingCardId: null });
    const { pepemon, cards, designs } = await sdk.readDeckVersion(bob.chain, deck.versionId);
    expect([pepemon, ...cards].map(({ id }) => id)).to.deep.equal(bob.cardIds);
    expect(deckListOf(designs)).to.deep.equal({ pepemon: BULWARK.pepemon, cards: BULWARK.cards });
  });

  it("names every card of which a list needs more", async () => {
    const { ann } = await loadFixture(openGame);
    const list = {
      pepemon: "Mossback",
      cards: [
        { count: 36, name: "belly flop" },
        { count: 4, name: "Hop Back" },
      ],
    };
    await expect(sdk.createDeck(ann.chain, "Dream", list)).to.be.rejectedWith(
      InputError,
      /^the deck needs 1 Mossback \(you hold 0\), 36 Belly Flop \(you hold 13\)$/,
    );
  });

  it("takes card ids in any order, and names the card that a refusal is about", async () => {
    const { ann, bob } = await loadFixture(openGame);
    const [pepemonId, ...actionIds] = ann.cardIds;
    const create = (cards: Partial<sdk.DeckCardIds>) =>
      sdk.createDeck(ann.chain, "By id", { pepemonId, actionIds, ...cards });
    expect(await create({ actionIds: actionIds.toReversed() })).to.include({ deckId: 4, versionId: 4 });

    const refusals: [Partial<sdk.DeckCardIds>, string][] = [
      [{ pepemonId: bob.cardIds[0] }, `card 42 (Mossback) is in the deck, but ${ann.address} does not hold it`],
      [{ actionIds: [...actionIds, 2] }, "card 2 (Belly Flop) is in the deck twice"],
      [{ pepemonId: 2 }, "card 2 (Belly Flop) is not a Pepemon"],
      [{ actionIds: [...actionIds, 1] }, "card 1 (Cinderhop) is not an action card"],
    ];
    for (const [cards, message] of refusals) await expect(create(cards)).to.be.rejectedWith(sdk.ContractError, message);
  });

  it("edits, renames and deletes, and keeps the old version", async () => {
    const { ann } = await loadFixture(openGame);
    await sdk.buyKit(ann.chain, BULWARK.name, "ppdex");
    for (const name of ["Second", "Third"]) await sdk.createDeck(ann.chain, name, WILDFIRE);
    const { versionId } = await sdk.editDeck(ann.chain, 4, BULWARK);
    await sdk.renameDeck(ann.chain, 4, "Wall");
    await sdk.deleteDeck(ann.chain, ann.deckId);

    const decks = await sdk.readDecksOf(ann.chain, ann.address);
    expect(decks.map((deck) => [deck.id, deck.name, deck.versionId])).to.deep.equal([
      [4, "Wall", versionId],
      [5, "Third", 5],
    ]);
    expect((await sdk.readDeckVersion(ann.chain, versionId)).designs.pepemon.name).to.equal("Mossback");
    expect((await sdk.readDeckVersion(ann.chain, 4)).designs.pepemon.name).to.equal("Cinderhop");
  });
});
