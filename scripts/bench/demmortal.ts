import { setNonce } from "@nomicfoundation/hardhat-network-helpers";
import { ZeroHash, toBeHex } from "ethers";
import { ethers } from "hardhat";
import { baseDeck, COLLECTION_SIZE, type DemmortalCard } from "../../src/entries/engine";
import {
  awaitNextPeriod,
  commitReveal,
  type Demmortal,
  deployDemmortal,
  mintCards,
} from "../../test/support/demmortal";
import { mirrorOf } from "../../test/support/demmortal-mirror";
import { mineUntilReady } from "../../test/support/entropy";
import { seeded } from "../../test/support/seeded";
import { andUndo } from "../../test/support/undo";
import type { Rules } from "../chains/rules";
import { SCATTERED_BURNS_BUDGET } from "./budgets";
import {
  commitWithSeed,
  keepingCost,
  keepOnly,
  longestSettlement,
  meanSettlement,
  plantSeed,
  SERIES,
} from "./demmortal-draws";
import { type Cost, costOf, gasOf, type Measurement, totalOf } from "./measure";

/** A contract's address goes into its random streams, so it must not depend on what was deployed before. */
const DEPLOYER_NONCE = 1_000_000;
const REVEAL_BATCH = 4000;
/** Beyond these, the cards use only the slots of mappings, which the reveal does not write. */
const CARDS_FIXED_SLOTS = 680;

async function slotsInUse({ cards }: Demmortal): Promise<number> {
  const slots = await Promise.all(
    Array.from({ length: CARDS_FIXED_SLOTS }, (_, slot) => ethers.provider.getStorage(cards, slot)),
  );
  return slots.filter((value) => value !== ZeroHash).length;
}

/** Its opcodes are too many to trace, so its new slots are counted from storage. */
async function revealWithFixedSeed(game: Demmortal): Promise<Cost> {
  const { cards } = game;
  const slotsBefore = await slotsInUse(game);
  let gas = await gasOf(cards.commitReveal());
  await plantSeed(game, (await cards.collectionState()).revealTicket, seeded("bench/reveal").hash());
  for (let dealt = 0; dealt < COLLECTION_SIZE; dealt += REVEAL_BATCH) gas += await gasOf(cards.reveal(REVEAL_BATCH));
  return { gas, newSlots: (await slotsInUse(game)) - slotsBefore };
}

async function benchCommitAndTransfers(game: Demmortal): Promise<Measurement[]> {
  const {
    cards,
    lottery,
    holders: [from, to],
  } = game;
  const bare = await ethers.deployContract("BareCollection");
  for (const holder of [from, from, to]) await bare.connect(holder).mint(1);
  const bareGas = await gasOf(bare.connect(from).transferFrom(from, to, 1));
  const transfer = await costOf(cards.connect(from).transferFrom(from, to, 1));

  await awaitNextPeriod(game);
  const commit = await costOf(lottery.commitDraw());
  await mineUntilReady((await lottery.lotteryState()).pendingTicket);
  const duringDraw = await costOf(cards.connect(from).transferFrom(from, to, 2));
  return [
    { kind: "budget", key: "drawCommit", ...commit },
    { kind: "budget", key: "demmortalTransfer", ...transfer },
    { kind: "baseline", key: "demmortalTransfer", label: "a bare OpenZeppelin ERC-721", gas: bareGas },
    { kind: "growth", label: "a card's first transfer while a draw is pending", ...duringDraw },
  ];
}

/** The first cards by id that make a deck of exactly `places`. */
function deckOf(cards: DemmortalCard[], places: number): DemmortalCard[] {
  let left = places;
  return cards.filter(({ guild }) => {
    const needs = guild === "beastRider" ? 2 : 1;
    if (needs > left) return false;
    left -= needs;
    return true;
  });
}

async function benchDecks(game: Demmortal, cards: DemmortalCard[], keeping: Cost): Promise<Measurement[]> {
  const random = seeded("bench/burns");
  const upgraded = cards.map((card): DemmortalCard => (card.guild === "god" ? card : { ...card, guild: "beastRider" }));
  const measure = async (name: string, live: DemmortalCard[]) => {
    const { rounds, ...cost } = await andUndo(async () => {
      await keepOnly(game, live);
      return meanSettlement(game, keeping);
    });
    const label = `a draw at ${baseDeck(live).length.toLocaleString("en")} places, ${name} (${rounds} rounds)`;
    return { kind: "growth" as const, label, ...cost };
  };
  const mostKept = (from: DemmortalCard[]) => from.filter(() => random.int(1, 100) > 1);
  const budgeted = [
    await measure("a small sale", deckOf(cards, 100)),
    await measure("a part sale", deckOf(cards, 1000)),
    await measure("fully upgraded", upgraded),
  ];
  const fewBurned = await measure("one card in a hundred burned", mostKept(cards));
  const oneInTen = cards.filter(() => random.int(1, 10) === 1);
  budgeted.push(await measure("nine cards in ten burned", oneInTen));
  return [
    ...budgeted.map((measured) => ({ ...measured, key: "drawSettleMean" })),
    { ...fewBurned, max: SCATTERED_BURNS_BUDGET },
    // Gaps in every section of both indexes make the dearest deck, which is shown as a known limit.
    await measure("fully upgraded and one card in a hundred burned", mostKept(upgraded)),
  ];
}

/** A deck of one card plays the same walk every time, so only the history differs. */
async function benchHistory(keeping: Cost): Promise<Measurement[]> {
  const game: Demmortal = await deployDemmortal({ provideSeed: (ticket) => plantSeed(game, ticket, toBeHex(1, 32)) });
  const {
    cards,
    lottery,
    holders: [holder],
  } = game;
  await mintCards(game, 1);
  await commitReveal(game);
  await cards.reveal(1);

  const measurements: Measurement[] = [];
  for (let earlier = 0; earlier <= 1000; earlier++) {
    const drawId = await commitWithSeed(game, toBeHex(1, 32));
    if (earlier !== 1 && earlier !== 1000) {
      await lottery.settleDraw(drawId);
      continue;
    }
    const after = earlier === 1 ? "after 1 earlier draw" : "after 1,000 earlier draws";
    const settlement = totalOf([await costOf(lottery.settleDraw(drawId)), keeping]);
    const claim = await costOf(lottery.connect(holder).claimPrizes([drawId], holder));
    measurements.push({ kind: "growth", key: "drawSettleMean", label: `a draw of one card ${after}`, ...settlement });
    measurements.push({ kind: "growth", label: `a claim ${after}`, ...claim });
  }
  return measurements;
}

export function benchDemmortal(rules: Rules): Promise<Measurement[]> {
  return andUndo(async () => {
    await setNonce((await ethers.getSigners())[0].address, DEPLOYER_NONCE);
    const game = await deployDemmortal();
    await mintCards(game, COLLECTION_SIZE);
    const reveal = await revealWithFixedSeed(game);
    const cards = (await mirrorOf(game)).cards.map(({ card }) => card);
    const keeping = await keepingCost(game);
    // The lottery's first draw pays once for the slot of its books.
    await game.lottery.settleDraw(await commitWithSeed(game, toBeHex(1, 32)));

    const { rounds, ...mean } = await meanSettlement(game, keeping, SERIES[rules]);
    const worst = await longestSettlement(game, cards, keeping);
    const plain = await ethers.deployContract("PlainShuffle");
    const plainGas = await gasOf(plain.shuffle(ZeroHash, baseDeck(cards).length));
    return [
      { kind: "budget", key: "revealTotal", note: "the commitment and two batches", ...totalOf([reveal, keeping]) },
      { kind: "budget", key: "drawSettleMean", note: `${SERIES[rules]} draws, ${rounds} rounds on average`, ...mean },
      { kind: "baseline", key: "drawSettleMean", label: "a plain shuffle of 8,221 places, alone", gas: plainGas },
      {
        kind: "budget",
        key: "drawSettleWorst",
        note: "built by hand: 95 rounds on different cards, in a deck of power 1",
        ...worst,
      },
      ...(await andUndo(() => benchCommitAndTransfers(game))),
      {
        kind: "growth",
        key: "drawSettleMean",
        label: `a draw at 8,221 places, the full collection (${rounds} rounds)`,
        ...mean,
      },
      ...(rules === "osaka" ? [...(await benchDecks(game, cards, keeping)), ...(await benchHistory(keeping))] : []),
    ];
  });
}
