import { dueRoundIn, signTimelockRound } from "../../src/demo/timelock";
import { DEMO_TIMELOCK } from "../../src/modes/tournaments/sdk";
import { listenOnLoopback, type LoopbackServer } from "./chain";

export { signTimelockRound };

/** A network with quicknet's scheme and clock, and a key that the tests hold. */
export const TEST_TIMELOCK = DEMO_TIMELOCK;

export interface TimelockRelay extends LoopbackServer {
  mood: "honest" | "down" | "forging";
  /** How far drand's clock is ahead of `now`. */
  aheadSeconds: number;
}

/** Serves, as version 2 of the relays' API does, only the rounds that are due by `now`. */
export async function serveTimelock(now: () => Promise<number>): Promise<TimelockRelay> {
  const state: Omit<TimelockRelay, keyof LoopbackServer> = { mood: "honest", aheadSeconds: 0 };
  const server = await listenOnLoopback(async ({ url = "" }, response) => {
    const round = dueRoundIn(url, (await now()) + state.aheadSeconds);
    response.setHeader("access-control-allow-origin", "*");
    if (state.mood === "down" || round === undefined)
      return void response.writeHead(state.mood === "down" ? 503 : 425).end();
    const signature = signTimelockRound(round, state.mood === "forging" ? 7n : undefined);
    response.end(JSON.stringify({ round, signature: signature.slice(2) }));
  });
  return Object.assign(state, server, { url: `${server.url}/v2/beacons/quicknet` });
}
