// The misbehaving RPCs, the relays and the webhook, in a process of their own so that the players' work does not stall them.
import { openRpc } from "../../src/entries/sdk";
import { serveBeacons } from "../../test/support/drand";
import { hostedNode, servePublicRpc } from "../../test/support/public-rpc";
import { serveTimelock } from "../../test/support/timelock";
import { serveWebhook } from "../../test/support/webhook";

/** Each message is answered with a `Report`. One with `stalledAt` stalls the first RPC there, or frees it with null. */
export interface Order {
  stalledAt?: number | null;
}

export interface Report {
  env: Record<string, string>;
  requests: number;
  posts: string[];
}

async function main(nodeUrl: string, chainId: string): Promise<void> {
  const node = openRpc(nodeUrl, Number(chainId));
  const serveRpc = async () => Object.assign(await servePublicRpc(nodeUrl), { trouble: hostedNode(), lagMs: 500 });
  const rpcs = [await serveRpc(), await serveRpc()];
  const timelock = await serveTimelock(async () => (await node.getBlock("latest"))?.timestamp ?? 0);
  const webhook = await serveWebhook();
  const env = {
    FAIRDECK_RPC_URL: rpcs.map(({ url }) => url).join(),
    FAIRDECK_DRAND_URLS: (await serveBeacons()).url,
    FAIRDECK_TIMELOCK_URLS: timelock.url,
    FAIRDECK_WEBHOOK_URL: webhook.url,
  };
  const report = () => {
    const requests = rpcs.reduce((sum, rpc) => sum + rpc.requests.length, 0);
    process.send?.({ env, requests, posts: webhook.lines } satisfies Report);
  };
  process.on("message", ({ stalledAt }: Order) => {
    if (stalledAt !== undefined) rpcs[0].stalledAt = stalledAt ?? undefined;
    report();
  });
  process.on("disconnect", () => process.exit());
  report();
}

void main(process.argv[2], process.argv[3]);
