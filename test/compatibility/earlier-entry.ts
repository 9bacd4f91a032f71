// Today's clients enter no tournament of release 0.3.0, so tests enter one as that release's client did.
import { xchacha20poly1305 } from "@noble/ciphers/chacha";
import type { HardhatEthersSigner } from "@nomicfoundation/hardhat-ethers/signers";
import { concat, getBytes, id as hashText, keccak256, toBeHex, zeroPadBytes } from "ethers";
import { ethers } from "hardhat";
import { readFileSync } from "node:fs";
import { defaultChainInfo } from "tlock-js";
import { encryptAge } from "tlock-js/age/age-encrypt-decrypt.js";
import { createTimelockEncrypter } from "tlock-js/drand/timelock-encrypter.js";
import { accountOf, type Connection, readHeader, sendWithPayment, signerOf } from "../../src/core/sdk";
import { earlierKeyMessage } from "../../src/earlier/tournaments/envelope";
import * as sdk from "../../src/entries/sdk";
import { commitmentOf, unlockRound } from "../../src/modes/tournaments/sdk";
import { connectLocally } from "../support/chain";
import { releasedFile } from "./releases";

/** Both recorded deployments of that release have their contracts at the same addresses. */
export async function connectToEarlier(signer?: HardhatEthersSigner): Promise<Connection> {
  const record = sdk.readFormat(sdk.deploymentFormat, readFileSync(releasedFile("0.3.0", "blockHash.deployment.json")));
  return connectLocally(record, signer ?? (await ethers.getSigners())[0]);
}

/** Makes a duel in Open, whose entry closes in an hour. */
export async function createEarlierDuel(creator: Connection, foe: string, stake: bigint): Promise<void> {
  const closesAt = (await readHeader(creator, "latest")).timestamp + 3600;
  const terms = { formatId: 0, places: 2, games: 3, stake, closesAt, openingSeconds: 86_400 };
  await sdk
    .tournamentsContract(creator)
    .create({ ...terms, shares: [10_000, 0, 0, 0] }, [await accountOf(creator), foe]);
}

/** Enters with the cards of the player's first deck, in an envelope of version 1. It gives the entry's secret. */
export async function enterEarlier(player: Connection, id: number): Promise<string> {
  const [address, contract] = [await accountOf(player), sdk.tournamentsContract(player)];
  const [{ stake, closesAt, games }, settings] = [
    await sdk.readTournament(player, id),
    await sdk.readTournamentSettings(player),
  ];
  const { pepemon, cards } = await sdk.readDeckVersion(player, (await sdk.readDecksOf(player, address))[0].versionId);
  const secret = { salt: hashText(address), pepemonId: pepemon.id, actionIds: cards.map((card) => card.id) };
  const text = concat([secret.salt, ...[pepemon, ...cards].map((card) => toBeHex(card.id, 4))]);

  const message = earlierKeyMessage(player.deployment.chainId, await contract.getAddress(), address, id, closesAt);
  const [key, nonce] = [getBytes(keccak256(await signerOf(player).signMessage(message))), new Uint8Array(24)];
  const box = xchacha20poly1305(key, nonce).encrypt(getBytes(zeroPadBytes(text, 276)));
  const info = { ...defaultChainInfo, public_key: settings.timelock.publicKey.slice(2) };
  const client = { chain: () => ({ info: async () => info }) } as never;
  const lock = await encryptAge(key, createTimelockEncrypter(client, unlockRound(settings.timelock, closesAt)));

  const envelope = concat(["0x01", nonce, box, Buffer.from(lock, "latin1")]);
  const value = sdk.tournamentEntryFee(settings, games);
  const call = contract.enter.populateTransaction(id, stake, commitmentOf(player, id, address, secret), envelope, {
    value,
  });
  await sendWithPayment(player, "Entering", call, { token: settings.ppdex, amount: stake });
  return text;
}

/** Makes the first tournament: a duel that both players have entered. */
export async function enterEarlierDuel(...signers: [HardhatEthersSigner, HardhatEthersSigner]): Promise<void> {
  const players = await Promise.all(signers.map(connectToEarlier));
  await createEarlierDuel(players[0], signers[1].address, 1n);
  for (const player of players) await enterEarlier(player, 1);
}
