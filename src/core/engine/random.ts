import { keccak256 } from "js-sha3";
import { InputError } from "./errors";

/** The newest version of the random stream, which docs/randomness.md specifies and new deployments use. */
export const STREAM_VERSION = 1;

/** What a stream is used for, such as "draw" or "battle". Each use of a seed has its own, from docs/randomness.md. */
export type Domain = string;

/** What binds a seed to one use. `contract` and `seed` are 0x-prefixed hex. */
export interface StreamOrigin {
  chainId: number | bigint;
  contract: string;
  id: number | bigint;
  seed: string;
  /** From the deployment record or the proof. The default is 1. */
  streamVersion?: number;
}

/** The 256-bit words of one stream, by index from 0. */
export type Words = (index: number) => bigint;

/** Returns a random whole number from 0 to `bound` − 1. */
export type Picker = (bound: number) => number;

const WORD_BYTES = 32;

function hexToBytes(hex: string, length: number, field: string): Uint8Array {
  if (hex.length !== 2 + 2 * length || !/^0x[0-9a-f]*$/i.test(hex)) {
    throw new InputError(`${field} must be 0x and ${2 * length} hex digits, not ${JSON.stringify(hex)}`);
  }
  return Uint8Array.from({ length }, (_, i) => parseInt(hex.slice(2 + 2 * i, 4 + 2 * i), 16));
}

function numberToBytes(value: number | bigint, field: string): Uint8Array {
  return hexToBytes(`0x${value.toString(16).padStart(2 * WORD_BYTES, "0")}`, WORD_BYTES, field);
}

/** The key of one use of a seed, as docs/randomness.md defines it. */
export function streamKey(domain: Domain, origin: StreamOrigin): string {
  const { chainId, contract, id, seed, streamVersion = 1 } = origin;
  const hash = keccak256.create();
  hash.update(keccak256.array(`fairdeck/${streamVersion}/${domain}`));
  hash.update(numberToBytes(chainId, "chainId"));
  hash.update(new Uint8Array(12)).update(hexToBytes(contract, 20, "contract"));
  hash.update(numberToBytes(id, "id"));
  hash.update(hexToBytes(seed, WORD_BYTES, "seed"));
  return `0x${hash.hex()}`;
}

/** Word `index` is keccak256(key ++ index). */
export function streamWords(key: string): Words {
  const message = new Uint8Array(2 * WORD_BYTES);
  message.set(hexToBytes(key, WORD_BYTES, "key"));
  const view = new DataView(message.buffer);
  // Quicker than parsing the hash's hex, or making a new buffer for each word.
  const hash = new Uint8Array(WORD_BYTES);
  const hashView = new DataView(hash.buffer);
  return (index) => {
    view.setUint32(message.length - 8, index / 2 ** 32);
    view.setUint32(message.length - 4, index);
    const bytes = keccak256.array(message);
    for (let at = 0; at < WORD_BYTES; at++) hash[at] = bytes[at];
    let word = hashView.getBigUint64(0);
    for (let at = 8; at < WORD_BYTES; at += 8) word = (word << 64n) | hashView.getBigUint64(at);
    return word;
  };
}

/** The random words of one reveal, draw, battle or pack. */
export function openStream(domain: Domain, origin: StreamOrigin): Words {
  return streamWords(streamKey(domain, origin));
}

/** Takes several picks from one word: each pick is the word modulo its bound, and the quotient is used for the next. */
export function picksFrom(word: bigint): Picker {
  let rest = word;
  let lastBound: bigint | undefined;
  return (bound) => {
    // Dividing is slow, so the last pick's quotient is worked out only when another needs it.
    if (lastBound !== undefined) rest /= lastBound;
    lastBound = BigInt(bound);
    return Number(rest % lastBound);
  };
}

/** Words for a simulation, from any text. The same text gives the same run. */
export function simulationWords(seed: string): Words {
  return streamWords(`0x${keccak256(`fairdeck/simulation/${seed}`)}`);
}

/** Cuts one stream into many, so that each simulated game has its own without hashing a new key. */
export function substream(words: Words, game: number): Words {
  const WORDS_PER_GAME = 2 ** 16;
  return (index) => words(game * WORDS_PER_GAME + index);
}
