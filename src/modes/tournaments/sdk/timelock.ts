// Timelock encryption with drand's own library. All of it is loaded on first use, since most programs never need it.
import { getBytes, hexlify, sha256, toBeHex } from "ethers";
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
const QUICKNET_HASH = "52db9ba70e0cc0f6eaf7803dd07447a1f5477735fd3f661792ba94600c84e971";
const DOMAIN = "BLS_SIG_BLS12381G1_XMD:SHA-256_SSWU_RO_NUL_";
const RELAY_TIMEOUT_MS = 10_000;
/** A tlock stanza is a point of G2, and two halves as long as age's file key. */
const [POINT_BYTES, HALF_BYTES] = [96, 16];

const isQuicknet = ({ publicKey, genesisTime, periodSeconds }: DrandNetwork) =>
  publicKey === QUICKNET.publicKey && genesisTime === QUICKNET.genesisTime && periodSeconds === QUICKNET.periodSeconds;

/** A sentence on what another network than quicknet allows. None if it is quicknet. */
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
): Promise<Beacon | undefined> {
  const { bls12_381: curve } = await import("@noble/curves/bls12-381");
  function isValid(beacon: Beacon): boolean {
    const message = getBytes(sha256(toBeHex(beacon.round, 8)));
    try {
      return curve.verifyShortSignature(getBytes(beacon.signature), message, getBytes(publicKey), { DST: DOMAIN });
    } catch {
      // It refuses whatever is not a point of its group.
      return false;
    }
  }
  for (const url of timelockUrls) {
    const beacon = await askRelay(url, round, isValid, RELAY_TIMEOUT_MS);
    if (beacon !== undefined) return beacon;
  }
  return undefined;
}

const loadAge = () => import("tlock-js/age/age-encrypt-decrypt.js");

/** An age file without armour, which drand's `tle` reads too. It needs no network. */
export async function timelock(network: DrandNetwork, round: number, plain: Uint8Array): Promise<Uint8Array> {
  const [{ encryptAge }, { createTimelockEncrypter }] = await Promise.all([
    loadAge(),
    import("tlock-js/drand/timelock-encrypter.js"),
  ]);
  const info = {
    public_key: network.publicKey.slice(2),
    schemeID: "bls-unchained-g1-rfc9380",
    hash: isQuicknet(network) ? QUICKNET_HASH : sha256(network.publicKey).slice(2),
  };
  const client = { chain: () => ({ info: async () => info }) } as Parameters<typeof createTimelockEncrypter>[0];
  const file = await encryptAge(plain, createTimelockEncrypter(client, round));
  return Uint8Array.from(file, (character) => character.charCodeAt(0));
}

/**
 * Rejects for whatever is not encrypted to this beacon's round. The library's `timelockDecrypt` is not used: it prints
 * the beacon on stdout, goes by this machine's clock, and fetches and checks the beacon anew for each file.
 */
export async function unlock({ signature }: Beacon, file: Uint8Array): Promise<string> {
  const [{ decryptAge }, { decryptOnG2 }] = await Promise.all([loadAge(), import("tlock-js/crypto/ibe.js")]);
  const plain = await decryptAge(String.fromCharCode(...file), ([{ body }]) =>
    decryptOnG2(getBytes(signature), {
      U: body.subarray(0, POINT_BYTES),
      V: body.subarray(POINT_BYTES, POINT_BYTES + HALF_BYTES),
      W: body.subarray(POINT_BYTES + HALF_BYTES),
    }),
  );
  return hexlify(plain);
}
