import { setStorageAt } from "@nomicfoundation/hardhat-network-helpers";
import { AbiCoder, keccak256 } from "ethers";
import { ethers } from "hardhat";
import { baseDeck, type DemmortalCard, openStream, playDraw } from "../../src/entries/engine";
import { awaitNextPeriod, commitDraw, type Demmortal } from "../../test/support/demmortal";
import { writeDeck } from "../../test/support/demmortal-deck";
import { mineUntilReady } from "../../test/support/entropy";
import { findFirst } from "../../test/support/search";
import { seeded } from "../../test/support/seeded";
import { andUndo } from "../../test/support/undo";
import type { Rules } from "../chains/rules";
import { type Cost, costOf, gasOf } from "./measure";

/** How many draws a mean is taken over. */
export const SERIES: Record<Rules, number> = { osaka: 500, amsterdam: 100 };
const LONGEST_DRAW = 95;

/**
 * A block's hash changes with every transaction before it, so a fixed seed is put in the block-hash source as if it were kept
 * already. What that spares the caller is measured by `keepingCost`, and added to each figure.
 */
export async function plantSeed({ entropy }: Demmortal, ticket: bigint, seed: string): Promise<void> {
  const slot = keccak256(AbiCoder.defaultAbiCoder().encode(["uint256", "uint256"], [ticket, 0]));
  await setStorageAt(await entropy.getAddress(), slot, seed);
}

/** How much more the same settlement costs when it is the first to read its block's hash. */
export function keepingCost(game: Demmortal): Promise<Cost> {
  return andUndo(async () => {
    const drawId = await commitDraw(game);
    const { ticket } = await game.lottery.getDraw(drawId);
    await mineUntilReady(ticket);
    const first = await andUndo(() => costOf(game.lottery.settleDraw(drawId)));
    await game.entropy.keep(ticket);
    const second = await costOf(game.lottery.settleDraw(drawId));
    return { gas: first.gas - second.gas, newSlots: first.newSlots - second.newSlots };
  });
}

export async function commitWithSeed(game: Demmortal, seed: string): Promise<bigint> {
  await awaitNextPeriod(game);
  await game.lottery.commitDraw();
  const { drawCount, pendingTicket } = await game.lottery.lotteryState();
  await plantSeed(game, pendingTicket, seed);
  return drawCount;
}

/** The mean of a series of settlements with fixed seeds. The new slots are those of the first. */
export function meanSettlement(
  game: Demmortal,
  keeping: Cost,
  series = SERIES.osaka,
): Promise<Cost & { rounds: string }> {
  const { lottery } = game;
  const random = seeded("bench/draws");
  return andUndo(async () => {
    const firstId = await commitWithSeed(game, random.hash());
    const first = await costOf(lottery.settleDraw(firstId));
    let gas = first.gas;
    for (let i = 1; i < series; i++) gas += await gasOf(lottery.settleDraw(await commitWithSeed(game, random.hash())));
    const draws = await lottery.getDraws(firstId - 1n, series);
    const rounds = draws.reduce((sum, { result }) => sum + Number(result.rounds), 0) / series;
    return {
      gas: Math.round(gas / series) + keeping.gas,
      newSlots: first.newSlots + keeping.newSlots,
      rounds: rounds.toFixed(1),
    };
  });
}

/** Makes `live` the deck, as if the other cards had been burned. */
export async function keepOnly(game: Demmortal, live: DemmortalCard[]): Promise<void> {
  const guilds = new Map(live.map(({ id, guild }) => [id, guild]));
  const { minted } = await game.cards.collectionState();
  const stored = Array.from({ length: Number(minted) }, (_, i) => ({
    guild: guilds.get(i + 1) ?? "plain",
    burned: !guilds.has(i + 1),
  }));
  await writeDeck(game.cards, stored);
}

/** A real draw of 95 rounds on different cards: only cards of power 1 are left, and a seed is sought for it. */
export function longestSettlement(game: Demmortal, cards: DemmortalCard[], keeping: Cost): Promise<Cost> {
  const weak = cards.filter((card) => card.guild !== "god" && card.guild !== "enchant" && card.power === 1);
  const base = baseDeck(weak);
  const random = seeded("bench/longest");
  return andUndo(async () => {
    await keepOnly(game, weak);
    const { chainId } = await ethers.provider.getNetwork();
    const origin = {
      chainId,
      contract: await game.lottery.getAddress(),
      id: (await game.lottery.lotteryState()).drawCount + 1n,
    };
    const cardsPlayed = (seed: string) =>
      new Set(playDraw(base, "rulebook", openStream("draw", { ...origin, seed })).rounds.map(({ id }) => id)).size;
    const seed = findFirst("the longest draw", random.hash, (seed) => cardsPlayed(seed) >= LONGEST_DRAW);

    const drawId = await commitWithSeed(game, seed);
    const { gas, newSlots } = await costOf(game.lottery.settleDraw(drawId));
    const { rounds } = (await game.lottery.getDraw(drawId)).result;
    if (Number(rounds) !== LONGEST_DRAW) throw new Error(`the longest draw had ${rounds} rounds`);
    return { gas: gas + keeping.gas, newSlots: newSlots + keeping.newSlots };
  });
}
