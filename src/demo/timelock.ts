import { bls12_381 as curve } from "@noble/curves/bls12-381";
import { getBytes, hexlify, sha256, toBeHex } from "ethers";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { QUICKNET } from "../modes/tournaments/sdk";

/** The secret key of `DEMO_TIMELOCK`. */
const SECRET_KEY = 0x71e10cn;
const DST = "BLS_SIG_BLS12381G1_XMD:SHA-256_SSWU_RO_NUL_";

export function signTimelockRound(round: number, secretKey = SECRET_KEY): string {
  return hexlify(curve.signShortSignature(getBytes(sha256(toBeHex(round, 8))), secretKey, { DST }));
}

/** The round that a request to a relay asks for, if that round is due by `now`. */
export function dueRoundIn(url: string, now: number): number | undefined {
  const newest = Math.floor((now - QUICKNET.genesisTime) / QUICKNET.periodSeconds) + 1;
  const asked = /^\/v2\/beacons\/quicknet\/rounds\/(latest|\d+)$/.exec(url)?.[1];
  const round = asked === "latest" ? newest : Number(asked);
  return round <= newest ? round : undefined;
}

/**
 * Serves the demo's timelock network on loopback, by the chain's clock, until `signal` aborts. Returns the relay's URL.
 */
export async function serveLocalTimelock(chainTime: () => Promise<number>, signal: AbortSignal): Promise<string> {
  const server = createServer(({ url = "" }, response) => {
    response.setHeader("access-control-allow-origin", "*");
    chainTime().then(
      (now) => {
        const round = dueRoundIn(url, now);
        if (round === undefined) response.writeHead(425).end();
        else response.end(JSON.stringify({ round, signature: signTimelockRound(round).slice(2) }));
      },
      () => response.writeHead(503).end(),
    );
  });
  await once(server.listen({ port: 0, host: "127.0.0.1", signal }), "listening");
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/v2/beacons/quicknet`;
}
