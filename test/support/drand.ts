import { bn254 } from "@noble/curves/bn254";
import { time } from "@nomicfoundation/hardhat-network-helpers";
import { sha256 } from "ethers";
import { ethers } from "hardhat";
import type { ChanceSettings } from "../../src/core/formats/chance";
import { fromWords, roundPoint, toWords } from "../../src/core/sdk/drand/bls";
import { type DrandNetwork, EVMNET, type NetworkSettings } from "../../src/entries/sdk";
import type { DrandEntropy } from "../../typechain-types";
import { listenOnLoopback, type LoopbackServer } from "./chain";

const SECRET_KEY = 0xfa12dec4n;
const { x, y } = bn254.G2.Point.BASE.multiply(SECRET_KEY).toAffine();

/** A network with evmnet's clock and a key that the tests hold. */
export const TEST_NETWORK: DrandNetwork = { ...EVMNET, publicKey: fromWords([x.c1, x.c0, y.c1, y.c0]) };

export function signRound(round: number, secretKey = SECRET_KEY): string {
  const signature = roundPoint(round).multiply(secretKey).toAffine();
  return fromWords([signature.x, signature.y]);
}

export const DRAND_LEAD_SECONDS = 60;
/** As in the shipped settings. */
export const DRAND_WAIT_SECONDS = 60 * 86_400;

export const pointOf = (signature: string) => toWords(signature) as [bigint, bigint];

export function deployDrandEntropy(changes: object = {}): Promise<DrandEntropy> {
  const publicKey = toWords(TEST_NETWORK.publicKey);
  return ethers.deployContract("DrandEntropy", [
    { ...TEST_NETWORK, publicKey, leadSeconds: DRAND_LEAD_SECONDS, waitSeconds: DRAND_WAIT_SECONDS, ...changes },
  ]);
}

/** Posts a notice, and lets its wait run out. */
export async function stopDrand(entropy: DrandEntropy): Promise<void> {
  await entropy.postNotice();
  await time.increase(DRAND_WAIT_SECONDS + 1);
}

/** The same settings with the tests' key for each drand source, and with no relay but these. */
export function withTestDrand<Settings extends NetworkSettings>(
  settings: Settings,
  relays?: Settings["relays"],
): Settings {
  const forTests = (source: ChanceSettings) =>
    source.kind === "drand" ? { ...source, network: TEST_NETWORK } : source;
  const sources = Object.entries(settings.sources ?? {}).map(([game, source]) => [game, forTests(source)]);
  return { ...settings, entropy: forTests(settings.entropy), sources: Object.fromEntries(sources), relays };
}

export interface Relay extends LoopbackServer {
  /** The last round that the network has signed. */
  newest: number;
  mood: "honest" | "down" | "forging" | "hanging";
}

/** Serves beacons as a drand relay does, in both versions of its API. */
export async function serveBeacons(): Promise<Relay> {
  const state: Pick<Relay, "newest" | "mood"> = { newest: 2 ** 32, mood: "honest" };
  const server = await listenOnLoopback(({ url = "" }, response) => {
    if (state.mood === "hanging") return;
    response.setHeader("access-control-allow-origin", "*");
    const [, version2, asked] =
      /^(?:(\/v2\/beacons\/evmnet\/rounds)|(?:\/[0-9a-f]{64})?\/public)\/(\w+)$/.exec(url) ?? [];
    const round = asked === "latest" ? state.newest : Number(asked);
    if (state.mood === "down" || !(round <= state.newest))
      return void response.writeHead(state.mood === "down" ? 503 : 425).end();
    const signature = state.mood === "forging" ? signRound(round, 7n) : signRound(round);
    response.end(
      JSON.stringify({
        round,
        signature: signature.slice(2),
        randomness: version2 ? undefined : sha256(signature).slice(2),
      }),
    );
  });
  return Object.assign(state, server);
}
