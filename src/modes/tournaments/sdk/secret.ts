// An entry's secret, its hash, and the envelope that publishes it encrypted. docs/tournaments.md gives the bytes.
import { xchacha20poly1305 } from "@noble/ciphers/chacha";
import { AbiCoder, concat, getBytes, hexlify, keccak256, randomBytes, toBeHex, toNumber } from "ethers";
import { InputError } from "../../../core/engine";
import {
  accountOf,
  addressesOf,
  type Connection,
  explained,
  explainWalletError,
  RpcError,
  signerOf,
} from "../../../core/sdk";
import { MAX_DECK_SIZE } from "../../pepemon/engine";
import type { DeckCardIds } from "../../pepemon/sdk";
import { tournamentsContract } from "./contract";
import type { TournamentEntry, TournamentRecord } from "./records";

const ENVELOPE_VERSION = 1;
const [SALT_BYTES, ID_BYTES, NONCE_BYTES, TAG_BYTES] = [32, 4, 24, 16];
/** Every deck is padded to the largest, so that an envelope's length says nothing. */
const PADDED_BYTES = SALT_BYTES + ID_BYTES * (1 + MAX_DECK_SIZE);
const BOX_START = 1 + NONCE_BYTES;
const BOX_END = BOX_START + PADDED_BYTES + TAG_BYTES;

/** All that opens an entry. The action cards ascend. */
export interface EntrySecret extends DeckCardIds {
  salt: string;
}

export function newSecret({ pepemonId, actionIds }: DeckCardIds): EntrySecret {
  return { pepemonId, actionIds: actionIds.toSorted((a, b) => a - b), salt: hexlify(randomBytes(SALT_BYTES)) };
}

export function commitmentOf(connection: Connection, id: number, player: string, secret: EntrySecret): string {
  const where = [connection.deployment.chainId, addressesOf(connection, "tournaments").tournaments, id, player];
  const types = ["uint256", "address", "uint256", "address", "uint256", "uint256[]", "bytes32"];
  const { pepemonId, actionIds, salt } = secret;
  return keccak256(AbiCoder.defaultAbiCoder().encode(types, [...where, pepemonId, actionIds, salt]));
}

/** The salt, and then four bytes for each card, in hex. */
export function secretToText({ salt, pepemonId, actionIds }: EntrySecret): string {
  return concat([salt, ...[pepemonId, ...actionIds].map((id) => toBeHex(id, ID_BYTES))]);
}

function secretOfBytes(bytes: Uint8Array): EntrySecret {
  const ids = Array.from({ length: (bytes.length - SALT_BYTES) / ID_BYTES }, (_, index) =>
    toNumber(bytes.subarray(SALT_BYTES + index * ID_BYTES).subarray(0, ID_BYTES)),
  );
  const [pepemonId, ...padded] = ids;
  return { salt: hexlify(bytes.subarray(0, SALT_BYTES)), pepemonId, actionIds: padded.filter((id) => id !== 0) };
}

/** Takes it in any letter case, in quotes, and broken into lines, as a mail program leaves it. */
export function secretOfText(text: string): EntrySecret {
  const hex = text.replace(/[\s"']/g, "").replace(/^0x/i, "");
  if (!/^[0-9a-f]{64}([0-9a-f]{8}){41,61}$/i.test(hex)) {
    throw new InputError("this is not an entry's secret, which is 392 to 552 hex digits: is a part missing?");
  }
  return secretOfBytes(getBytes(`0x${hex}`));
}

/** The key of the signer's envelope. Most wallets sign a message the same way each time, and so on any device. */
export async function envelopeKeyOf(connection: Connection, { id, closesAt }: TournamentRecord): Promise<string> {
  const message = [
    `Fairdeck: the key to my sealed deck in tournament ${id}.`,
    "Whoever gets this signature can read that deck. It pays nothing and allows nothing else.",
    "",
    `Chain: ${connection.deployment.chainId}`,
    `Contract: ${addressesOf(connection, "tournaments").tournaments}`,
    `Player: ${await accountOf(connection)}`,
    `Entry closes: ${closesAt}`,
  ].join("\n");
  connection.onProgress("Signing for the key of the sealed deck");
  const signing = signerOf(connection).signMessage(message);
  return keccak256(await signing.catch((error: unknown) => Promise.reject(explainWalletError(error))));
}

/** `lockedKey` is `key` under the timelock, or empty. */
export function sealEnvelope(secret: EntrySecret, key: string, lockedKey: Uint8Array): string {
  const padded = new Uint8Array(PADDED_BYTES);
  padded.set(getBytes(secretToText(secret)));
  const nonce = randomBytes(NONCE_BYTES);
  const box = xchacha20poly1305(getBytes(key), nonce).encrypt(padded);
  return concat([Uint8Array.of(ENVELOPE_VERSION), nonce, box, lockedKey]);
}

export const lockedKeyIn = (envelope: Uint8Array) => envelope.subarray(BOX_END);

/** Undefined for another key, and for rubbish. */
export function unsealEnvelope(envelope: Uint8Array, key: string): EntrySecret | undefined {
  if (envelope[0] !== ENVELOPE_VERSION || envelope.length < BOX_END) return undefined;
  try {
    const cipher = xchacha20poly1305(getBytes(key), envelope.slice(1, BOX_START));
    return secretOfBytes(cipher.decrypt(envelope.slice(BOX_START, BOX_END)));
  } catch {
    return undefined;
  }
}

/** Asks for the logs of one block, which even a free RPC gives. */
export async function readEnvelope(connection: Connection, id: number, entry: TournamentEntry): Promise<Uint8Array> {
  const { filters, interface: abi, target } = tournamentsContract(connection);
  const { player, blockNumber } = entry;
  const topics = await filters.Entered(id, player).getTopicFilter();
  const [log] = await explained(
    connection.provider.getLogs({ address: target, topics, fromBlock: blockNumber, toBlock: blockNumber }),
  );
  if (log === undefined) throw new RpcError(`the RPC has no log of ${player}'s entry in block ${blockNumber}`);
  return getBytes(abi.decodeEventLog("Entered", log.data, log.topics).envelope as string);
}
