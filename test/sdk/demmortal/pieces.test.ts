import { loadFixture, time } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { ZeroAddress } from "ethers";
import { ethers } from "hardhat";
import { demmortalLens } from "../../../src/modes/demmortal/sdk/lens";
import { atBlock, ContractError, readCraftPieces } from "../../../src/entries/sdk";
import { cliEnvironment, serveChain } from "../../support/chain";
import { fairdeck } from "../../support/cli";
import { deployRevealed, withSeeds } from "../../support/demmortal";
import { writeDeck } from "../../support/demmortal-deck";
import { seatAt } from "./fixtures";

const MINTED = 2010;
/** The ends of the lens's words and of the SDK's pages. */
const SMITHS = [1, 256, 257, 2000, 2001, MINTED];

/** Drops 1 and 3 are delivered. A collector, who holds no card, has got all of drop 1 and one piece of drop 3. */
async function collected() {
  const table = await seatAt(await deployRevealed(MINTED, await withSeeds(() => ethers.id("pieces"))));
  const { cards, drops } = table;
  await writeDeck(
    cards,
    Array.from({ length: MINTED }, (_, i) => ({ guild: SMITHS.includes(i + 1) ? "smith" : "plain" })),
  );
  for (const name of ["Anvil", "Tongs", "Bellows"]) await drops.openDrop(name);
  for (const dropId of [1, 3]) await drops.airdrop(dropId, SMITHS);

  const collector = (await ethers.getSigners())[9].address;
  const blockBeforeGifts = await time.latestBlock();
  for (const id of [...SMITHS.map((cardId) => 10_000 + cardId), 30_257]) {
    const giver = await ethers.getSigner(await drops.ownerOf(id));
    await drops.connect(giver).transferFrom(giver, collector, id);
  }
  return { ...table, collector, blockBeforeGifts };
}

const COLLECTED = [
  ...SMITHS.map((cardId) => ({ id: 10_000 + cardId, dropId: 1, dropName: "Anvil", cardId })),
  { id: 30_257, dropId: 3, dropName: "Bellows", cardId: 257 },
];

describe("a holder's craft pieces", () => {
  it("are those that it holds now, whoever's Smith earned them", async () => {
    const { connection, collector } = await loadFixture(collected);
    expect(await readCraftPieces(connection, collector)).to.deep.equal(COLLECTED);
  });

  it("leave out those that it gave away, and keep those whose Smith is burned", async () => {
    const { connection, cards, holders } = await loadFixture(collected);
    await cards.connect(holders[0]).burn(1);
    const pieces = await readCraftPieces(connection, holders[0].address);
    expect(pieces.map(({ id }) => id)).to.deep.equal([30_001, 30_256, 32_001, 32_010]);
  });

  it("are none for a stranger and for the zero address", async () => {
    const { connection, owner, drops } = await loadFixture(collected);
    expect(await readCraftPieces(connection, owner.address)).to.deep.equal([]);
    expect(await readCraftPieces(connection, ZeroAddress)).to.deep.equal([]);
    expect([...(await demmortalLens(connection).piecesHeld(drops, ZeroAddress, 1, 0, 300))]).to.deep.equal([0, 0]);
  });

  it("are read at a pinned block", async () => {
    const { connection, holders, blockBeforeGifts } = await loadFixture(collected);
    const pieces = await readCraftPieces(atBlock(connection, blockBeforeGifts), holders[3].address);
    expect(pieces.map(({ id }) => id)).to.deep.equal([12_000, 32_000]);
  });

  it("come from a lens whose pages end with the collection, and whose revert reaches the caller", async () => {
    const { connection, collector, drops, cards } = await loadFixture(collected);
    const lens = demmortalLens(connection);
    expect([...(await lens.piecesHeld(drops, collector, 1, 9990, 2000))]).to.deep.equal([0]);
    expect([...(await lens.piecesHeld(drops, collector, 1, 10_000, 1))]).to.deep.equal([]);
    await expect(lens.piecesHeld(cards, collector, 1, 0, 1)).to.be.rejectedWith(ContractError);
  });

  it("are listed by `fairdeck lottery pieces`", async () => {
    const { record, collector } = await loadFixture(collected);
    const server = await serveChain();
    try {
      const env = cliEnvironment(record, server.url, 0);
      const listed = await fairdeck(["lottery", "pieces", collector], { env });
      expect(listed.stdout)
        .to.include(`${collector} holds 7 craft pieces.`)
        .and.match(/30,?257 +3 +Bellows +257/);
      const json = await fairdeck(["lottery", "pieces", collector, "--json"], { env });
      expect(JSON.parse(json.stdout)).to.deep.equal({ holder: collector, pieces: COLLECTED });
      expect((await fairdeck(["lottery", "pieces"], { env })).stdout).to.match(/holds 0 craft pieces\.\n$/);
    } finally {
      server.close();
    }
  });
});
