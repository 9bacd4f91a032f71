// Timelock encryption with drand's own library. All of it is loaded on first use, since most programs never need it.
import { concat, getBytes, sha256, toBeHex } from "ethers";
import type { DrandNetwork } from "../../../core/formats";
import { askRelay, type Beacon, type Connection, drandRoundTime } from "../../../core/sdk";
import type { TimelockTerms } from "./contract";

/** The League of Entropy's network for timelock encryption, on the BLS12-381 curve. */
export const QUICKNET: Readonly<DrandNetwork> = {
  publicKey:
    "0x83cf0f2896adee7eb8b5f01fcad3912212c437e0073e911fb90022d3e760183c" +
    "8c4b450b6a0a6c3ac6a5776a2d1064510d1fec758c921cc22b0e17e63aaf4bcb" +
    "5ed66304de9cf809bd274ca73bab4af5a6e9c76a4bc09e76eae8991ef5ece45a",
  genesisTime: 1_692_803_367,
  periodSeconds: 3,
};
/** The demo's stand-in, with quicknet's scheme and clock. Its secret key is in the demo's source. */
export const DEMO_TIMELOCK: Readonly<DrandNetwork> = {
  ...QUICKNET,
  publicKey:
    "0xb08611f6028e3596dd220172e57a3b9097caf9c3ebe56507dae296c37f89d0a2" +
    "cf716d64a81f6290e383a4cab1f31705146b8d1dfacf040f86bfe9e48b3383c5" +
    "d9da494af6727594767c3d25bebc6711f01895d9e92991b573283a567b2b19a4",
};
const DOMAIN = "BLS_SIG_BLS12381G1_XMD:SHA-256_SSWU_RO_NUL_";
const RELAY_TIMEOUT_MS = 10_000;
/** The length of a key under the timelock, as in drand's own tools. */
export const TIMELOCKED_BYTES = 16;
const POINT_BYTES = 96;

/** What a round's beacon signs, and so the identity to which a key is encrypted. */
const messageOf = (round: number) => getBytes(sha256(toBeHex(round, 8)));

const isQuicknet = ({ publicKey, genesisTime, periodSeconds }: DrandNetwork) =>
  publicKey === QUICKNET.publicKey && genesisTime === QUICKNET.genesisTime && periodSeconds === QUICKNET.periodSeconds;

/** A warning if the timelock's network is not drand's quicknet. The list is empty if it is. */
export function timelockWarnings(network: DrandNetwork): string[] {
  if (isQuicknet(network)) return [];
  return ["The timelock's network is NOT drand's quicknet: whoever holds its key can read a timelocked deck at once."];
}

/** The first round that is signed a whole margin after entry closes. */
export function unlockRound({ genesisTime, periodSeconds, marginSeconds }: TimelockTerms, closesAt: number): number {
  return Math.max(1, Math.ceil((closesAt + marginSeconds - genesisTime) / periodSeconds) + 1);
}

/** The Unix time from which keepers can open the entries of a tournament. */
export const unlockTime = (timelock: TimelockTerms, closesAt: number) =>
  drandRoundTime(timelock, unlockRound(timelock, closesAt));

/** Asks the connection's timelock relays in turn, and checks the answer against the network's key. */
export async function fetchTimelockBeacon(
  { timelockUrls = [] }: Connection,
  { publicKey }: DrandNetwork,
  round: number | "latest",
  onProblem?: (sentence: string) => void,
): Promise<Beacon | undefined> {
  const { bls12_381: curve } = await import("@noble/curves/bls12-381");
  function isValid(beacon: Beacon): boolean {
    const message = messageOf(beacon.round);
    try {
      return curve.verifyShortSignature(getBytes(beacon.signature), message, getBytes(publicKey), { DST: DOMAIN });
    } catch {
      // It refuses whatever is not a point of its group.
      return false;
    }
  }
  for (const url of timelockUrls) {
    const beacon = await askRelay(url, round, isValid, RELAY_TIMEOUT_MS, onProblem);
    if (beacon !== undefined) return beacon;
  }
  return undefined;
}

const loadCipher = () => import("tlock-js/crypto/ibe.js");

/**
 * Encrypts a key to a future round, with no network. The ciphertext is a point of G2, and two parts as long as the key.
 */
export async function timelock({ publicKey }: DrandNetwork, round: number, key: Uint8Array): Promise<Uint8Array> {
  const { U, V, W } = await (await loadCipher()).encryptOnG2RFC9380(getBytes(publicKey), messageOf(round), key);
  return getBytes(concat([U, V, W]));
}

/** Decrypts a key. It rejects if `lock` is not encrypted to this beacon's round. */
export async function unlock({ signature }: Beacon, lock: Uint8Array): Promise<Uint8Array> {
  return (await loadCipher()).decryptOnG2(getBytes(signature), {
    U: lock.subarray(0, POINT_BYTES),
    V: lock.subarray(POINT_BYTES, POINT_BYTES + TIMELOCKED_BYTES),
    W: lock.subarray(POINT_BYTES + TIMELOCKED_BYTES),
  });
}
