// The envelope that publishes an entry's secret, encrypted. It is small because the contract stores it.
// docs/tournaments.md gives the bytes.
import { chacha20 } from "@noble/ciphers/chacha";
import { concat, getBytes, keccak256, randomBytes } from "ethers";
import { accountOf, addressesOf, type Beacon, type Connection, explainWalletError, signerOf } from "../../../core/sdk";
import { readLoggedEnvelope } from "../../../earlier/tournaments/contract";
import {
  CARD_ID_BYTES,
  EARLIER_ENVELOPE_VERSION,
  earlierKeyMessage,
  unlockEarlierKey,
  unsealEarlierEnvelope,
} from "../../../earlier/tournaments/envelope";
import { MAX_DECK_SIZE } from "../../pepemon/engine";
import { tournamentsContract } from "./contract";
import type { TournamentEntry, TournamentRecord } from "./records";
import { DESIGN_ID_BYTES, type EntrySecret, type SealedDeck, secretOfBytes, secretToText } from "./secret";
import { TIMELOCKED_BYTES, unlock } from "./timelock";

const ENVELOPE_VERSION = 2;
const NONCE_BYTES = 8;
/** Every deck is padded to the largest, so that an envelope's length says nothing. */
const BOX_BYTES = DESIGN_ID_BYTES * (1 + MAX_DECK_SIZE);
const BOX_START = 1 + NONCE_BYTES;
const BOX_END = BOX_START + BOX_BYTES;

/**
 * Identifies a tournament in the message that a player signs. Both fields are known before the tournament has an id.
 */
type TournamentIdentity = Pick<TournamentRecord, "creator" | "closesAt">;

async function sign(connection: Connection, message: (chainId: number, contract: string, player: string) => string) {
  const contract = addressesOf(connection, "tournaments").tournaments;
  const text = message(connection.deployment.chainId, contract, await accountOf(connection));
  connection.onProgress("Signing for the key of the sealed deck");
  const signing = signerOf(connection).signMessage(text);
  return signing.catch((error: unknown) => Promise.reject(explainWalletError(error)));
}

/**
 * Asks for the signature from which an entry's key is derived. Most wallets sign deterministically, so any device can
 * repeat it.
 */
export function signForKey(connection: Connection, { creator, closesAt }: TournamentIdentity): Promise<string> {
  return sign(connection, (chainId, contract, player) =>
    [
      "Fairdeck: the key to my sealed deck.",
      "Whoever gets this signature can read that deck. It pays nothing and allows nothing else.",
      "",
      `Chain: ${chainId}`,
      `Contract: ${contract}`,
      `Player: ${player}`,
      `Tournament created by: ${creator}`,
      `Entry closes: ${closesAt}`,
    ].join("\n"),
  );
}

/** The nonce gives each attempt to enter a key of its own. */
const keyOf = (signature: string, nonce: Uint8Array) =>
  getBytes(keccak256(concat([signature, nonce]))).slice(0, TIMELOCKED_BYTES);

const saltOf = (key: Uint8Array) => keccak256(concat([key, "0x00"]));

/** Encrypts and decrypts alike. It needs no tag, since the entry's hash shows whether the result is right. */
const cipher = (key: Uint8Array, box: Uint8Array) =>
  chacha20(getBytes(keccak256(concat([key, "0x01"]))), new Uint8Array(12), box);

/** `lock` puts the key under the timelock. Without it, only the signature opens the envelope. */
export async function sealDeck(deck: SealedDeck, signature: string, lock?: (key: Uint8Array) => Promise<Uint8Array>) {
  const nonce = randomBytes(NONCE_BYTES);
  const key = keyOf(signature, nonce);
  const padded = new Uint8Array(BOX_BYTES);
  padded.set(getBytes(secretToText({ ...deck, salt: "0x" })));
  const envelope = concat([Uint8Array.of(ENVELOPE_VERSION), nonce, cipher(key, padded), (await lock?.(key)) ?? "0x"]);
  return { secret: { ...deck, salt: saltOf(key) }, envelope };
}

function unseal(envelope: Uint8Array, key: Uint8Array): EntrySecret | undefined {
  if (envelope[0] === EARLIER_ENVELOPE_VERSION) {
    const plain = unsealEarlierEnvelope(envelope, key);
    return plain && secretOfBytes(plain, CARD_ID_BYTES);
  }
  if (envelope[0] !== ENVELOPE_VERSION || envelope.length < BOX_END) return undefined;
  const deck = cipher(key, envelope.slice(BOX_START, BOX_END));
  return secretOfBytes(getBytes(concat([saltOf(key), deck])), DESIGN_ID_BYTES);
}

/** Decrypts an envelope with the signer's signature. Only the entry's hash can show whether the result is right. */
export async function unsealAsPlayer(
  connection: Connection,
  tournament: TournamentIdentity & { id: number },
  envelope: Uint8Array,
): Promise<EntrySecret | undefined> {
  if (envelope[0] !== EARLIER_ENVELOPE_VERSION) {
    return unseal(envelope, keyOf(await signForKey(connection, tournament), envelope.subarray(1, BOX_START)));
  }
  const signature = await sign(connection, (...whose) =>
    earlierKeyMessage(...whose, tournament.id, tournament.closesAt),
  );
  return unseal(envelope, getBytes(keccak256(signature)));
}

/** Decrypts an envelope with a beacon. Returns undefined if the envelope is not locked to that round. */
export function unsealWithBeacon(beacon: Beacon, envelope: Uint8Array): Promise<EntrySecret | undefined> {
  const unlocking =
    envelope[0] === EARLIER_ENVELOPE_VERSION
      ? unlockEarlierKey(envelope, (lock) => unlock(beacon, lock))
      : unlock(beacon, envelope.subarray(BOX_END));
  return unlocking.then(
    (key) => unseal(envelope, key),
    () => undefined,
  );
}

export async function readEnvelope(connection: Connection, id: number, entry: TournamentEntry): Promise<Uint8Array> {
  if (entry.blockNumber !== undefined) return readLoggedEnvelope(connection, id, entry.player, entry.blockNumber);
  return getBytes(await tournamentsContract(connection).envelopeOf(id, entry.index));
}
