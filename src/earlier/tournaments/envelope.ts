// Version 1 of an entry's envelope and secret, which release 0.3.0 wrote. Its ids are those of cards, in four bytes each.
import { xchacha20poly1305 } from "@noble/ciphers/chacha";

export const EARLIER_ENVELOPE_VERSION = 1;
export const CARD_ID_BYTES = 4;
/**
 * An envelope is: the version, a nonce, the encrypted box (a salt, 61 ids and an authentication tag), and then the
 * timelock.
 */
const [BOX_START, BOX_END] = [1 + 24, 1 + 24 + 32 + 61 * CARD_ID_BYTES + 16];

/** The key is the hash of the player's signature of this. */
export function earlierKeyMessage(chainId: number, contract: string, player: string, id: number, closesAt: number) {
  return [
    `Fairdeck: the key to my sealed deck in tournament ${id}.`,
    "Whoever gets this signature can read that deck. It pays nothing and allows nothing else.",
    "",
    `Chain: ${chainId}`,
    `Contract: ${contract}`,
    `Player: ${player}`,
    `Entry closes: ${closesAt}`,
  ].join("\n");
}

/** The salt and the padded ids. Undefined if the key is wrong or the envelope is malformed. */
export function unsealEarlierEnvelope(envelope: Uint8Array, key: Uint8Array): Uint8Array | undefined {
  if (envelope.length < BOX_END) return undefined;
  try {
    return xchacha20poly1305(key, envelope.slice(1, BOX_START)).decrypt(envelope.slice(BOX_START, BOX_END));
  } catch {
    return undefined;
  }
}

/** The lock is an age file that holds the key. `unlock` decrypts the timelocked key of that file. */
export async function unlockEarlierKey(envelope: Uint8Array, unlock: (lock: Uint8Array) => Promise<Uint8Array>) {
  const { decryptAge } = await import("tlock-js/age/age-encrypt-decrypt.js");
  return decryptAge(String.fromCharCode(...envelope.subarray(BOX_END)), ([{ body }]) => unlock(body));
}
