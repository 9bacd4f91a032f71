import { StandardMerkleTree } from "@openzeppelin/merkle-tree";
import { loadFixture, time } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { ZeroAddress, ZeroHash } from "ethers";
import { ethers } from "hardhat";
import {
  baseDeck,
  GUILD_SIZES,
  GUILDS,
  type GuildSizes,
  openStream,
  playDraw,
  revealCards,
  supplyOf,
} from "../../../src/entries/engine";
import { readBaseDeck } from "../../support/contracts";
import {
  commitReveal,
  DAY,
  type Demmortal,
  LOTTERY_SETTINGS,
  playDraw as playOnChain,
  SALE_TERMS,
} from "../../support/demmortal";
import { deployEntropy, mineUntilReady } from "../../support/entropy";

const SMALL = { plain: 9, smith: 4, enchant: 0, bandit: 3, beastRider: 3, god: 1 };
const NONE = { plain: 0, smith: 0, enchant: 0, bandit: 0, beastRider: 0, god: 0 };

interface Choices {
  sizes?: GuildSizes;
  phasedSale?: string;
  reserve?: number;
  reserveReceiver?: string;
  name?: string;
  symbol?: string;
  sale?: { maxPerMint: number };
}

/** Wired, but with the sale not open yet. */
async function deployEdition({ sizes = SMALL, name = "Night Market", symbol = "NIGHT", sale, ...rest }: Choices = {}) {
  const [owner, ...holders] = await ethers.getSigners();
  const [entropy, renderer] = [await deployEntropy(), await ethers.deployContract("EchoRenderer")];
  const terms = { ...SALE_TERMS, price: 100n, maxPerMint: 2500, deadline: (await time.latest()) + DAY, ...sale };
  const guildSizes = GUILDS.map((guild) => sizes[guild]);
  const edition = { guildSizes, phasedSale: ZeroAddress, reserve: 0, reserveReceiver: ZeroAddress, ...rest };
  const cards = await ethers.deployContract("DemmortalCards", [owner, entropy, renderer, terms, edition, name, symbol]);
  const lottery = await ethers.deployContract("Lottery", [cards, ZeroAddress, LOTTERY_SETTINGS]);
  const drops = await ethers.deployContract("CraftDrops", [owner, cards, renderer, name, symbol]);
  return { cards, lottery, drops, entropy, owner, holders, provideSeed: mineUntilReady } as unknown as Demmortal;
}

/** Sells and reveals every card, and gives the engine's. */
async function sellOut(game: Demmortal, sizes: GuildSizes) {
  const { cards, lottery, entropy } = game;
  await cards.setLottery(lottery);
  for (let left = supplyOf(sizes) - Number(await cards.totalSupply()); left > 0; left -= 2500) {
    await cards.mint(Math.min(left, 2500), { value: 100 * Math.min(left, 2500) });
  }
  await lottery.fallback?.({ value: 10n ** 18n });
  const ticket = await commitReveal(game);
  for (let dealt = 0; dealt < supplyOf(sizes); dealt += 4000) await cards.reveal(4000);
  const { chainId } = await ethers.provider.getNetwork();
  const origin = { chainId, contract: await cards.getAddress(), seed: await entropy.keptSeed(ticket) };
  return { chainId, dealt: revealCards(origin, undefined, sizes) };
}

describe("An edition of Demmortal", () => {
  it("has its names, announces its metadata, and sells no card past its supply", async () => {
    const { cards, lottery, drops } = await deployEdition();
    expect([await cards.name(), await cards.symbol()]).to.eql(["Night Market", "NIGHT"]);
    for (const token of [cards, drops])
      await expect(token.deploymentTransaction()).to.emit(token, "ContractURIUpdated");
    await cards.setLottery(lottery);
    await expect(cards.mint(21, { value: 2100 }))
      .to.be.revertedWithCustomError(cards, "NotEnoughCardsLeft")
      .withArgs(21, 20);
    await expect(cards.setDrops(drops)).to.be.revertedWithCustomError(cards, "LotteryAlreadySet");
  });

  it("refuses what the settings refuse", async () => {
    const cards = await ethers.getContractAt("DemmortalCards", ZeroAddress);
    const [{ address }] = await ethers.getSigners();
    const refused: [Choices, string][] = [
      [{ sizes: { ...NONE, plain: 9 } }, "SupplyOutOfRange"],
      [{ sizes: { ...NONE, plain: 10_000, god: 1 } }, "SupplyOutOfRange"],
      [{ reserve: 20, reserveReceiver: address }, "ReserveTooLarge"],
      [{ reserve: 1 }, "ReceiverIsZero"],
      [{ phasedSale: address }, "NotAContract"],
      [{ sale: { maxPerMint: 10_001 } }, "TermOutOfRange"],
      [{ name: "" }, "NameLengthOutOfRange"],
      [{ name: "é".repeat(33) }, "NameLengthOutOfRange"],
      [{ symbol: "S".repeat(17) }, "NameLengthOutOfRange"],
    ];
    for (const [choices, error] of refused)
      await expect(deployEdition(choices)).to.be.revertedWithCustomError(cards, error);
  });

  it("mints its whole reserve before the sale, and deals it with the rest", async () => {
    const team = (await ethers.getSigners())[9];
    const game = await deployEdition({ reserve: 5, reserveReceiver: team.address });
    const { cards, lottery, holders } = game;
    await cards.connect(holders[0]).mintReserve(3);
    await expect(cards.setLottery(lottery)).to.be.revertedWithCustomError(cards, "ReserveNotMinted").withArgs(2);
    await expect(cards.mintReserve(3)).to.be.revertedWithCustomError(cards, "NotEnoughCardsLeft");
    await cards.mintReserve(2);
    expect(await cards.tokenURI(5)).to.equal("unrevealed 5");
    const { dealt } = await sellOut(game, SMALL);
    await expect(cards.mintReserve(1)).to.be.revertedWithCustomError(cards, "NotEnoughCardsLeft");
    expect(await cards.balanceOf(team)).to.equal(5);
    const guilds = (await cards.getCards(0, 99)).map(({ info }) => GUILDS[Number(info.guild)]);
    expect(guilds).to.eql(dealt.map(({ guild }) => guild));
    expect(GUILDS.map((guild) => guilds.filter((one) => one === guild).length)).to.eql(Object.values(SMALL));
  });

  for (const [what, sizes] of [
    ["ten cards", { ...NONE, plain: 7, bandit: 2, beastRider: 1 }],
    [
      "10,000 cards in nearly 20,000 places",
      { ...GUILD_SIZES, plain: 0, smith: 0, enchant: 0, bandit: 490, beastRider: 9500 },
    ],
  ] as const) {
    it(`plays ${what} as the engine does`, async () => {
      const game = await deployEdition({ sizes });
      const { chainId, dealt } = await sellOut(game, sizes);
      const deck = baseDeck(dealt);
      expect(await readBaseDeck(game.cards)).to.eql(deck.map(({ card }) => card.id));
      for (let draws = 0; draws < 5; draws++) {
        const { id, seed, shares, result } = await game.lottery.getDraw(await playOnChain(game));
        const walk = playDraw(
          deck,
          "rulebook",
          openStream("draw", { chainId, contract: await game.lottery.getAddress(), id, seed }),
        );
        expect([shares.map(({ cardId }) => Number(cardId)), Number(result.rounds)]).to.eql([
          walk.winners,
          walk.rounds.length,
        ]);
      }
      await game.cards.transferFrom(game.owner, game.holders[0], dealt.length);
      const held = await game.cards.getCardsOf(game.holders[0], 0, 10_000);
      expect(held.map(({ id }) => Number(id))).to.eql([dealt.length]);
    });
  }

  it("gives card 10,000 a piece of its own", async () => {
    const sizes = { ...NONE, smith: 10_000 };
    const game = await deployEdition({ sizes });
    await sellOut(game, sizes);
    for (const name of ["Anvil", "Tongs"]) await game.drops.openDrop(name);
    await game.drops.claim(1, [10_000]);
    expect(await game.drops.tokenURI(20_000)).to.equal("piece 1 Anvil 10000");
    expect([await game.drops.isDelivered(1, 10_000), await game.drops.isDelivered(2, 0)]).to.eql([true, false]);
  });

  it("sends no card to its own collection or its lottery", async () => {
    const { cards, lottery, owner } = await deployEdition();
    await cards.setLottery(lottery);
    await cards.mint(1, { value: 100 });
    for (const trap of [cards, lottery]) {
      await expect(cards.transferFrom(owner, trap, 1)).to.be.revertedWithCustomError(cards, "ERC721InvalidReceiver");
    }
  });
});

describe("PhasedSale", () => {
  async function deployPhased() {
    const [, listed, alsoListed, stranger] = await ethers.getSigners();
    const tree = StandardMerkleTree.of([[listed.address], [alsoListed.address]], ["address"]);
    const now = await time.latest();
    const phases = [
      { start: now + 100, end: now + 200, price: 10, maxPerWallet: 2, allowlist: tree.root },
      { start: now + 300, end: now + 400, price: 30, maxPerWallet: 19, allowlist: ZeroHash },
    ];
    const sale = await ethers.deployContract("PhasedSale", [phases]);
    const game = await deployEdition({ phasedSale: await sale.getAddress() });
    await sale.setCards(game.cards);
    await game.cards.setLottery(game.lottery);
    return { ...game, sale, phases, listed, stranger, proof: tree.getProof([listed.address]) };
  }

  it("sells from a phase's first second until just before its end", async () => {
    const { sale, phases, stranger } = await loadFixture(deployPhased);
    const { start, end } = phases[1];
    for (const [at, isOpen] of [
      [start - 1, false],
      [start, true],
      [end - 1, true],
      [end, false],
    ] as const) {
      await time.setNextBlockTimestamp(at);
      const buying = expect(sale.connect(stranger).buy(1, 1, [], { value: 30 }));
      await (isOpen ? buying.to.emit(sale, "Sold") : buying.to.be.revertedWithCustomError(sale, "PhaseNotOpen"));
    }
    await expect(sale.buy(2, 1, [])).to.be.revertedWithCustomError(sale, "PhaseNotOpen");
  });

  it("holds each buyer to the list, the price and the limit, and shares out the ether", async () => {
    const { sale, cards, lottery, phases, listed, stranger, proof } = await loadFixture(deployPhased);
    await time.increaseTo(phases[0].start);
    const buy = (quantity: number, value = 10 * quantity) => sale.connect(listed).buy(0, quantity, proof, { value });
    await expect(sale.connect(stranger).buy(0, 1, proof, { value: 10 })).to.be.revertedWithCustomError(
      sale,
      "NotOnAllowlist",
    );
    for (const value of [9, 11]) await expect(buy(1, value)).to.be.revertedWithCustomError(sale, "WrongPayment");
    await expect(buy(0)).to.be.revertedWithCustomError(cards, "QuantityOutOfRange");
    await expect(buy(2)).to.changeEtherBalances([sale, lottery, cards], [0, 16, 4]);
    // Sending the cards away does not make room.
    await cards.connect(listed).transferFrom(listed, stranger, 1);
    await expect(buy(1)).to.be.revertedWithCustomError(sale, "WalletLimitExceeded").withArgs(1, 0);

    await time.increaseTo(phases[1].start);
    await expect(sale.connect(listed).buy(1, 19, [], { value: 570 })).to.be.revertedWithCustomError(
      cards,
      "NotEnoughCardsLeft",
    );
    await sale.connect(listed).buy(1, 18, [], { value: 540 });
    await expect(cards.commitReveal()).to.emit(cards, "RevealCommitted");
  });

  it("cannot be gone round, even by the owner", async () => {
    const { sale, cards, owner, phases } = await loadFixture(deployPhased);
    await time.increaseTo(phases[1].start);
    await expect(cards.mint(1, { value: 100 })).to.be.revertedWithCustomError(cards, "SoldOnlyBy");
    await expect(cards.mintFor(owner, 1)).to.be.revertedWithCustomError(cards, "SoldOnlyBy");
    await expect(cards.mintReserve(1)).to.be.revertedWithCustomError(cards, "NotEnoughCardsLeft");
    await expect(sale.setCards(cards)).to.be.revertedWithCustomError(sale, "CannotSetCards");
  });

  it("refuses phases that the settings refuse, and cards that are not its own", async () => {
    const { sale, cards, phases, stranger } = await loadFixture(deployPhased);
    const [first, second] = phases;
    const refused: [object[], string][] = [
      [[], "PhaseCountOutOfRange"],
      [Array(17).fill(first), "PhaseCountOutOfRange"],
      [[second, first], "PhaseOutOfOrder"],
      [[{ ...first, end: first.start }], "PhaseOutOfOrder"],
      [[{ ...first, maxPerWallet: 0 }], "WalletLimitIsZero"],
      [[{ ...first, maxPerWallet: 10_001 }], "TermOutOfRange"],
    ];
    for (const [given, error] of refused)
      await expect(ethers.deployContract("PhasedSale", [given])).to.be.revertedWithCustomError(sale, error);
    const other = await ethers.deployContract("PhasedSale", [phases]);
    await expect(other.connect(stranger).setCards(cards)).to.be.revertedWithCustomError(sale, "CannotSetCards");
    await expect(other.setCards(cards)).to.be.revertedWithCustomError(sale, "CardsOfOtherSale");
  });
});
