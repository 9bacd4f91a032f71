import { zeroPadValue } from "ethers";
import { type Deployment, gamesIn, publishedAt, sourceOf } from "../../../src/core/formats";
import { type Connection, readLogs } from "../../../src/core/sdk";
import type { ContractName, Events, Read } from "./read";

/** A log. The page never decodes one, and only uses it to decide which reads to refresh. */
export interface ChainEvent {
  id: string;
  block: number;
  address: string;
  topics: string[];
}

/**
 * Allows for an RPC that takes five addresses a request, with room to spare. Beyond this, refreshing every read is
 * cheaper.
 */
const MAX_REQUESTS = 12;

function contractsOf(deployment: Deployment): Map<ContractName, string> {
  const fields = Object.entries(deployment).flatMap(([group, addresses]) =>
    Object.entries(typeof addresses === "object" ? addresses : {}).map(([name, value]) => [`${group}.${name}`, value]),
  );
  const sources = gamesIn(deployment).map((game) => [`sources.${game}`, sourceOf(deployment, game).address]);
  // Shared contracts such as Seaport are skipped, because most of their events concern other projects.
  const isOwn = (value: string) => /^0x[0-9a-f]{40}$/i.test(value) && publishedAt(value) === undefined;
  const contracts = [...fields, ...sources].filter(([, value]) => isOwn(String(value)));
  return new Map(contracts.map(([name, address]) => [name as ContractName, String(address).toLowerCase()]));
}

/** All events of the deployment's contracts in a range of blocks, in one request if the RPC allows. */
export async function readEvents(
  { deployment, provider }: Connection,
  fromBlock: number,
  toBlock: number,
): Promise<ChainEvent[]> {
  const addresses = [...new Set(contractsOf(deployment).values())];
  const logs = await readLogs(provider, { addresses, fromBlock, toBlock }, MAX_REQUESTS);
  return logs.map(({ blockHash, logIndex, blockNumber, address, topics }) => ({
    id: `${blockHash} ${logIndex}`,
    block: blockNumber,
    address,
    topics,
  }));
}

/** Whether a read's result may have changed. `value` is its cached result, if it has one. */
export type ChangeTest = (read: Read<unknown>, value: unknown) => boolean;

export function affectedBy(events: readonly ChainEvent[], deployment: Deployment): ChangeTest {
  const contracts = contractsOf(deployment);
  const isAmong = ({ address, topics }: ChainEvent, wanted: Events) =>
    typeof wanted === "string"
      ? contracts.get(wanted) === address
      : contracts.get(wanted.contract) === address && wanted.topics.includes(topics[0]);
  const eventsOf = (list: readonly Events[]) => events.filter((event) => list.some((wanted) => isAmong(event, wanted)));
  return ({ follows = [], followsOwn: own, alsoFollows }, value) =>
    eventsOf([...follows, ...((value !== undefined && alsoFollows?.(value)) || [])]).length > 0 ||
    (own !== undefined && eventsOf(own.contracts).some(({ topics }) => topics.includes(zeroPadValue(own.account, 32))));
}
