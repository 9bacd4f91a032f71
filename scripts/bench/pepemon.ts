import { ethers } from "hardhat";
import type { ActionCard, Fighter, Pair } from "../../src/entries/engine";
import { addFighter, type DeckCards, deployMint, type Mint, mintRun } from "../../test/support/pepemon";
import { REFERENCE_DUEL, withStats } from "../../test/support/pepemon-fighters";
import { type Cost, costOf, gasOf, type Measurement, totalOf } from "./measure";
import { type Duel, enter, seedNewestBattle, withDuel } from "./pepemon-duel";

const LENGTHS = [1, 10, 100, 250, 500];

/** Each card comes from another batch and by a transfer, so no two share a storage slot, and no copies are neighbours. */
async function gatherOneByOne({ cards }: Mint, [pepemon, ...actions]: number[]): Promise<DeckCards> {
  const [buyer, seller] = await ethers.getSigners();
  const mixed = actions.map((_, i) => actions[(i * 13) % actions.length]);
  const ids: number[] = [];
  for (const designId of [pepemon, ...mixed]) {
    const { pepemonId: cardId } = await mintRun({ cards }, seller, Array<number>(41).fill(designId));
    await cards.connect(seller).transferFrom(seller, buyer, cardId);
    ids.push(cardId);
  }
  return { pepemonId: ids[0], actionIds: ids.slice(1) };
}

async function benchDeck(
  key: string,
  gather: (mint: Mint, designIds: number[]) => Promise<DeckCards>,
): Promise<Measurement> {
  const mint = await deployMint();
  const { pepemonId, actionIds } = await gather(mint, await addFighter(mint, REFERENCE_DUEL[0]));
  const cost = await costOf(mint.decks.createDeck("Reference deck", pepemonId, actionIds));
  return { kind: "budget", key, ...cost, note: "the first deck of all" };
}

async function playOnce(duel: Duel, turns: number): Promise<{ settlement: Cost; total: Cost }> {
  const entries = [await costOf(enter(duel, 0)), await costOf(enter(duel, 1))];
  const settlement = await costOf(duel.game.arena.settle(await seedNewestBattle(duel, turns)));
  return { settlement, total: totalOf([...entries, settlement]) };
}

function settlementGas(fighters: Pair<Fighter>, turns: number): Promise<number> {
  return withDuel(fighters, async (duel) => {
    for (const seat of [0, 1]) await enter(duel, seat);
    return gasOf(duel.game.arena.settle(await seedNewestBattle(duel, turns)));
  });
}

/** Every strike does 1 damage, so the battle lasts as many turns as the Pepemon have HP. */
function stalemate([a, b]: Pair<Fighter>, hp: number): Pair<Fighter> {
  return [withStats(a, { hp, defense: 255 }), withStats(b, { hp, defense: 255 })];
}

/** A coin in every turn, and cards that take the longest path through the rules: a condition that holds, and `perCard`. */
function worstFighter(): Fighter {
  const deck = Array.from({ length: 60 }, (_, i): ActionCard => {
    const kind = i % 2 === 0 ? "specialOffense" : "specialDefense";
    return { kind, effect: "perCard", amount: i + 1, when: "moveType", type: "normal" };
  });
  return withStats({ ...REFERENCE_DUEL[0], deck }, { intelligence: 8 });
}

/**
 * The same, with nine cards in ten a `sustain`, `grow` or `pierce`. What a strike costs does not depend on which, and
 * the amounts leave every strike at 1 damage.
 */
function worstLastingFighter(): Fighter {
  const fighter = worstFighter();
  const deck = fighter.deck.map((card, i): ActionCard => {
    if (i % 20 < 2) return card;
    if (card.kind === "specialDefense") return { ...card, effect: i % 4 === 1 ? "grow" : "sustain" };
    const effect = (["sustain", "grow", "pierce"] as const)[i % 3];
    return { ...card, effect, amount: effect === "pierce" ? undefined : 1 + Math.floor(i / 6) };
  });
  return { ...fighter, deck };
}

/** Turns are pure code, so a long battle is not traced for its new slots: they are those of a short one. */
async function benchLengths(newSlots: number): Promise<Measurement[]> {
  const perTurn = (gas: number, turns: number) => ({ gas: Math.round(gas / turns), newSlots: 0 });
  const [short, long] = [await settlementGas(REFERENCE_DUEL, 15), await settlementGas(REFERENCE_DUEL, 25)];
  const worst = await settlementGas(stalemate([worstFighter(), worstFighter()], 500), 500);
  const lasting = await settlementGas(stalemate([worstLastingFighter(), worstLastingFighter()], 500), 500);
  const measurements: Measurement[] = [
    { kind: "budget", key: "battlePerTurn", ...perTurn(long - short, 10), note: "from 15 to 25 turns" },
    { kind: "budget", key: "battleWorst", gas: worst, newSlots },
    { kind: "budget", key: "battleWorstLasting", gas: lasting, newSlots },
  ];

  const costs: number[] = [];
  for (const turns of LENGTHS) costs.push(await settlementGas(stalemate(REFERENCE_DUEL, turns), turns));
  LENGTHS.forEach((turns, i) => {
    const label = `settling a battle that ends in turn ${turns}`;
    measurements.push({ kind: "growth", key: "battleWorst", label, gas: costs[i], newSlots });
  });
  LENGTHS.slice(1).forEach((turns, i) => {
    const cost = perTurn(costs[i + 1] - costs[i], turns - LENGTHS[i]);
    measurements.push({
      kind: "growth",
      key: "battlePerTurn",
      label: `one turn, from ${LENGTHS[i]} to ${turns}`,
      ...cost,
    });
  });
  return measurements;
}

export async function benchPepemon(): Promise<Measurement[]> {
  const [player] = await ethers.getSigners();
  const { settlement, total } = await withDuel(REFERENCE_DUEL, (duel) => playOnce(duel, 20));
  return [
    await benchDeck("deckRegister", (mint, designIds) => mintRun(mint, player, designIds)),
    await benchDeck("deckRegisterScattered", gatherOneByOne),
    { kind: "budget", key: "battleSettle20", ...settlement, note: "its hash read through EIP-2935" },
    { kind: "budget", key: "battleTotal20", ...total },
    ...(await benchLengths(settlement.newSlots)),
  ];
}
