import { ethers } from "hardhat";
import { addressesOf } from "../../../src/core/sdk/connection";
import { FIRST_SET } from "../../../src/entries/engine";
import * as sdk from "../../../src/entries/sdk";
import { connectLocally, localRecord } from "../../support/chain";
import { mineUntilReady } from "../../support/entropy";
import { deployPepemon, type Pepemon } from "../../support/pepemon";
import { startChallenge } from "../../support/challenge";

/** Hardhat's accounts 0 to 2 are the owner, the treasury and the keeper. */
export const FIRST_PLAYER_ACCOUNT = 3;

export interface Player {
  address: string;
  chain: sdk.Connection;
  deckId: number;
  /** The starter kit, Pepemon first. */
  cardIds: number[];
}

export type Game = Awaited<ReturnType<typeof openGame>>;

function recordOf({
  entropy,
  catalogue,
  cards,
  decks,
  formats,
  arena,
  ppdex,
  coin,
  farm,
  shop,
}: Pepemon): sdk.Deployment {
  const contracts = { catalogue, cards, decks, formats, arena, renderer: catalogue, ppdex, coin, farm, shop };
  const addresses = Object.fromEntries(Object.entries(contracts).map(([name, { target }]) => [name, target]));
  return localRecord(String(entropy.target), { pepemon: addresses as sdk.Deployment["pepemon"] });
}

/** Three players, each with PPDEX, one starter kit, and its deck registered. */
export async function seatPlayers(contracts: Pepemon, kind: sdk.Deployment["entropy"]["kind"]) {
  const record = recordOf(contracts);
  const deployment = { ...record, entropy: { ...record.entropy, kind } };
  const players: Player[] = [];
  for (const starter of FIRST_SET.starters.slice(0, 3)) {
    const signer = contracts.players[players.length];
    const chain = await connectLocally(deployment, signer);
    await sdk.takeFromFaucet(chain);
    const { cardIds } = await sdk.buyKit(chain, starter.name, "ppdex");
    const { deckId } = await sdk.createDeck(chain, starter.name, starter);
    players.push({ address: signer.address, chain, deckId, cardIds });
  }
  const [ann, bob, cat] = players;
  return { contracts, deployment, ann, bob, cat, keeper: await connectLocally(deployment, contracts.keeper) };
}

export async function openGame() {
  return seatPlayers(await deployPepemon(), "blockHash");
}

/** The same game, as seen through other contracts. */
export function rewired(game: Game, changes: Partial<NonNullable<sdk.Deployment["pepemon"]>>, entropy?: string): Game {
  const pepemon = { ...addressesOf(game.keeper, "pepemon"), ...changes };
  const deployment = localRecord(entropy ?? game.deployment.entropy.address, { pepemon });
  const [ann, bob, cat] = [game.ann, game.bob, game.cat].map((player) => ({
    ...player,
    chain: { ...player.chain, deployment },
  }));
  return { ...game, deployment, ann, bob, cat, keeper: { ...game.keeper, deployment } };
}

export const Trick = { CrownTheLoser: 0, FeignForfeit: 1, SwapDecks: 2 } as const;

export async function withCheatingArena(game: Game, trick: number): Promise<Game> {
  const arena = await ethers.deployContract("CheatingArena", [game.contracts.arena, trick]);
  return rewired(game, { arena: await arena.getAddress() });
}

export async function startBattle(first: Player, last: Player): Promise<sdk.BattleRecord> {
  const [challenger, opponent] = [first, last].map(({ chain, deckId }) => ({ connection: chain, deckId }));
  return sdk.readBattle(last.chain, await startChallenge(challenger, opponent));
}

export async function finish({ keeper }: Game, battleId: number): Promise<sdk.BattleRecord> {
  await mineUntilReady((await sdk.readBattle(keeper, battleId)).ticket);
  return (await sdk.settleBattle(keeper, battleId)).battle;
}

export async function playChallenge(game: Game, first = game.ann, last = game.bob): Promise<sdk.BattleRecord> {
  return finish(game, (await startBattle(first, last)).id);
}
