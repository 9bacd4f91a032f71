import type { HardhatEthersSigner } from "@nomicfoundation/hardhat-ethers/signers";
import { setCode, setStorageAt } from "@nomicfoundation/hardhat-network-helpers";
import { ethers } from "hardhat";
import { type Fighter, openStream, type Pair, playBattle } from "../../src/entries/engine";
import { mineUntilExpired } from "../../test/support/entropy";
import { addFighter, type BareArena, deployBareArena, giveDeck, WITH_FEE } from "../../test/support/pepemon";
import { findFirst } from "../../test/support/search";
import { seeded } from "../../test/support/seeded";
import { andUndo } from "../../test/support/undo";

const HISTORY = "0x0000F90827F1C53a10cb7A02335B175320002935";
/** Returns the storage slot that its 32 bytes of input name. */
const HISTORY_CODE = "0x5f35545f5260205ff3";

export interface Duel {
  game: BareArena;
  fighters: Pair<Fighter>;
  seats: { player: HardhatEthersSigner; deckId: bigint }[];
}

/** Player 0 challenges, and player 1 accepts. */
export async function enter({ game: { arena }, seats }: Duel, seat: number) {
  const { player, deckId } = seats[seat];
  if (seat === 0) return arena.connect(player).makeChallenge(seats[1].player, deckId, WITH_FEE);
  const { id, versionId } = await arena.challenge(await arena.challengeCount());
  return arena.connect(player).acceptChallenge(id, deckId, versionId, WITH_FEE);
}

/** A block's own hash cannot be chosen, so a seed is served as EIP-2935 serves an old one, for about 5,000 gas more. */
export async function serveAsOldHash(ticket: bigint, seed: string): Promise<void> {
  await mineUntilExpired(ticket);
  await setCode(HISTORY, HISTORY_CODE);
  await setStorageAt(HISTORY, ticket, seed);
}

/** Gives the newest battle a fixed seed with which it lasts `turns` turns. */
export async function seedNewestBattle({ game, fighters }: Duel, turns: number): Promise<bigint> {
  const id = await game.arena.battleCount();
  const origin = { chainId: (await ethers.provider.getNetwork()).chainId, contract: await game.arena.getAddress(), id };
  const turnsWith = (seed: string) => playBattle(fighters, openStream("battle", { ...origin, seed })).turns.length;
  const seed = findFirst(
    `a battle of ${turns} turns`,
    seeded("bench/battle").hash,
    (seed) => turnsWith(seed) === turns,
  );

  await serveAsOldHash((await game.arena.battle(id)).ticket, seed);
  return id;
}

async function setUpDuel(fighters: Pair<Fighter>): Promise<Duel> {
  const game = await deployBareArena();
  const duel: Duel = { game, fighters, seats: [] };
  for (const [seat, fighter] of fighters.entries()) {
    const player = game.players[seat];
    duel.seats.push({ player, ...(await giveDeck(game, player, await addFighter(game, fighter))) });
  }

  // Both have played before.
  for (const seat of [0, 1]) await enter(duel, seat);
  await mineUntilExpired((await game.arena.battle(1)).ticket);
  await game.arena.forfeit(1);
  return duel;
}

/** Runs `bench` on a new arena with two players, and then puts the chain back as it was. */
export function withDuel<T>(fighters: Pair<Fighter>, bench: (duel: Duel) => Promise<T>): Promise<T> {
  return andUndo(async () => bench(await setUpDuel(fighters)));
}
