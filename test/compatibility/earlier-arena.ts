// Today's clients enter no ranked queue and stake on no challenge, so tests call an earlier arena as its own client did.
import { Contract } from "ethers";
import { ethers } from "hardhat";
import { readFileSync } from "node:fs";
import { addressesOf, sendWithPayment } from "../../src/core/sdk";
import { EARLIER_ARENA } from "../../src/earlier/arena/contract";
import * as sdk from "../../src/entries/sdk";
import { connectLocally } from "../support/chain";
import { releasedFile } from "./releases";

export const hasRankedQueue = (release: string) => release === "0.2.0" || release === "0.3.0";

/** Both recorded deployments of a release have their arena at the same address. */
export async function connectToArenaOf(release: string, account: number): Promise<sdk.Connection> {
  const record = sdk.readFormat(sdk.deploymentFormat, readFileSync(releasedFile(release, "blockHash.deployment.json")));
  return connectLocally(record, (await ethers.getSigners())[account]);
}

async function enter(player: sdk.Connection, name: string, args: unknown[], stake = 0n): Promise<void> {
  const { arena, ppdex } = addressesOf(player, "pepemon");
  const contract = new Contract(arena, [...EARLIER_ARENA.fragments, "function enterQueue(uint256) payable"]);
  const call = contract[name].populateTransaction(...args, { value: (await sdk.readArenaTerms(player)).entryFee });
  await sendWithPayment(player, name, call, { token: ppdex, amount: stake });
}

const deckOf = async (player: sdk.Connection) => (await sdk.readDecksOf(player, await sdk.accountOf(player)))[0].id;

export async function joinEarlierQueue(player: sdk.Connection): Promise<void> {
  await enter(player, "enterQueue", [await deckOf(player)]);
}

export async function makeStakedChallenge(player: sdk.Connection, foe: string, stake: bigint): Promise<void> {
  await enter(player, "makeChallenge", [foe, await deckOf(player), stake], stake);
}

export async function acceptStakedChallenge(player: sdk.Connection, id: number): Promise<void> {
  const { versionId, stake } = await sdk.readChallenge(player, id);
  await enter(player, "acceptChallenge", [id, await deckOf(player), versionId, stake], stake);
}
