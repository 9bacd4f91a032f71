import type { HardhatEthersSigner } from "@nomicfoundation/hardhat-ethers/signers";
import { ZeroAddress } from "ethers";
import type { ContractTransaction } from "ethers";
import { ethers } from "hardhat";
import type { PuppetPlayer } from "../../../typechain-types";
import {
  addFighter,
  type BareArena,
  deployBareArenaWith,
  giveDeck,
  mintRun,
  type PepemonOptions,
  WITH_FEE,
} from "../../support/pepemon";
import { REFERENCE_DUEL, withStats } from "../../support/pepemon-fighters";

export const FUNDS = 1_000_000n;
export const Quirk = { None: 0, TakesFee: 1, ReturnsNothing: 2, ReturnsFalse: 3, Reverts: 4, BurnsGas: 5 } as const;
export const Manner = { Accept: 0, Revert: 1, BurnGas: 2, Reenter: 3 } as const;

/** Beats a reference duellist with its first strike, whatever the seed. */
const CHAMPION = withStats(REFERENCE_DUEL[0], {
  speed: 255,
  normal: { power: 255, type: "fire" },
  strong: { power: 255, type: "fire" },
});

export type Table = Awaited<ReturnType<typeof deployTableWith>>;
export type FixedTable = Awaited<ReturnType<typeof deployWithFixedSeeds>>;
export type Seat = Table["champion"];

async function seat(game: BareArena, signer: HardhatEthersSigner, designIds: number[]) {
  const deck = await giveDeck(game, signer, designIds);
  const [arena, decks, cards] = [game.arena.connect(signer), game.decks.connect(signer), game.cards.connect(signer)];
  return {
    ...deck,
    signer,
    address: signer.address,
    arena,
    decks,
    challenge: (foe: { address: string }) => arena.makeChallenge(foe.address, deck.deckId, WITH_FEE),
    async accept(id: number | bigint) {
      return arena.acceptChallenge(id, deck.deckId, (await arena.challenge(id)).versionId, WITH_FEE);
    },
    /** Gives a card to the game's owner, who plays no part. */
    sell: (cardId: number) => cards.transferFrom(signer, game.owner, cardId),
    buyBack: (cardId: number) => game.cards.transferFrom(game.owner, signer, cardId),
  };
}

/** An arena with a champion and three players of the reference deck, each with a deck and some tokens. */
export async function deployTableWith(options: PepemonOptions) {
  const token = await ethers.deployContract("StakeToken");
  const game = await deployBareArenaWith(options);
  const designs = { champion: await addFighter(game, CHAMPION), plain: await addFighter(game, REFERENCE_DUEL[0]) };
  const seats = [];
  for (const [i, signer] of game.players.slice(0, 4).entries()) {
    seats.push(await seat(game, signer, i === 0 ? designs.champion : designs.plain));
    await token.mint(signer, FUNDS);
  }
  const [champion, ann, bob, cat] = seats;
  return { ...game, token, designs, seats, champion, ann, bob, cat };
}

export function deployTable(): Promise<Table> {
  return deployTableWith({});
}

/** A table whose seeds a test provides, or lets expire. */
export async function deployWithFixedSeeds() {
  const source = await ethers.deployContract("FixedEntropy");
  return { source, ...(await deployTableWith({ entropy: source })) };
}

/** Makes the calls from the puppet's address, in one transaction. */
export async function act(puppet: PuppetPlayer, ...building: Promise<ContractTransaction>[]) {
  const calls = (await Promise.all(building)).map(({ to, data, value = 0n }) => ({ target: to, data, value }));
  return puppet.act(calls, { value: calls.reduce((sum, { value }) => sum + value, 0n) });
}

export async function behave(puppet: PuppetPlayer, manner: number, reentry?: Promise<ContractTransaction>) {
  const { to, data } = (await reentry) ?? { to: ZeroAddress, data: "0x" };
  await puppet.behave(manner, { target: to, value: 0, data });
}

/** A contract account with the reference deck. */
export async function seatPuppet(table: Table) {
  const puppet = await ethers.deployContract("PuppetPlayer");
  const cards = await mintRun(table, puppet, table.designs.plain);
  await act(puppet, table.decks.createDeck.populateTransaction("Puppet", cards.pepemonId, cards.actionIds));
  return { puppet, ...cards, deckId: await table.decks.deckCount() };
}
