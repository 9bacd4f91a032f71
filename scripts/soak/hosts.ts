// The misbehaving RPC and the timelock relay, in a process of their own so that the players' work does not stall them.
import { openRpc } from "../../src/entries/sdk";
import { hostedNode, servePublicRpc } from "../../test/support/public-rpc";
import { serveTimelock } from "../../test/support/timelock";

async function main(nodeUrl: string, chainId: string): Promise<void> {
  const node = openRpc(nodeUrl, Number(chainId));
  const rpc = Object.assign(await servePublicRpc(nodeUrl), { trouble: hostedNode(), lagMs: 500 });
  const relay = await serveTimelock(async () => (await node.getBlock("latest"))?.timestamp ?? 0);
  process.on("message", () => process.send?.(rpc.requests.length));
  process.send?.({ FAIRDECK_RPC_URL: rpc.url, FAIRDECK_TIMELOCK_URLS: relay.url });
}

void main(process.argv[2], process.argv[3]);
