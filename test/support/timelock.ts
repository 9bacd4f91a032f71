import { bls12_381 as curve } from "@noble/curves/bls12-381";
import { getBytes, hexlify, sha256, toBeHex } from "ethers";
import { type DrandNetwork, QUICKNET } from "../../src/entries/sdk";
import { listenOnLoopback, type LoopbackServer } from "./chain";

const SECRET_KEY = 0x71e10cn;
const DST = "BLS_SIG_BLS12381G1_XMD:SHA-256_SSWU_RO_NUL_";

/** A network with quicknet's scheme and clock, and a key that the tests hold. */
export const TEST_TIMELOCK: DrandNetwork = {
  ...QUICKNET,
  publicKey: hexlify(curve.getPublicKeyForShortSignatures(SECRET_KEY)),
};

export function signTimelockRound(round: number, secretKey = SECRET_KEY): string {
  return hexlify(curve.signShortSignature(getBytes(sha256(toBeHex(round, 8))), secretKey, { DST }));
}

export interface TimelockRelay extends LoopbackServer {
  mood: "honest" | "down" | "forging";
  /** How far drand's clock is ahead of `now`. */
  aheadSeconds: number;
}

/** Serves, as version 2 of the relays' API does, only the rounds that are due by `now`. */
export async function serveTimelock(now: () => Promise<number>): Promise<TimelockRelay> {
  const state: Omit<TimelockRelay, keyof LoopbackServer> = { mood: "honest", aheadSeconds: 0 };
  const server = await listenOnLoopback(async ({ url = "" }, response) => {
    const { genesisTime, periodSeconds } = TEST_TIMELOCK;
    const newest = Math.floor(((await now()) + state.aheadSeconds - genesisTime) / periodSeconds) + 1;
    const asked = /^\/v2\/beacons\/quicknet\/rounds\/(\w+)$/.exec(url)?.[1];
    const round = asked === "latest" ? newest : Number(asked);
    response.setHeader("access-control-allow-origin", "*");
    if (state.mood === "down" || !(round <= newest))
      return void response.writeHead(state.mood === "down" ? 503 : 425).end();
    const signature = signTimelockRound(round, state.mood === "forging" ? 7n : SECRET_KEY);
    response.end(JSON.stringify({ round, signature: signature.slice(2) }));
  });
  return Object.assign(state, server, { url: `${server.url}/v2/beacons/quicknet` });
}
