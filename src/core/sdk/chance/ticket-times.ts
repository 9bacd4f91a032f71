import { DAY } from "../../formats";
import { readHeader } from "../blocks";
import type { Connection } from "../connection";
import { chanceOf } from ".";

const MAX_HEADERS = 40;

/** When a ticket's seed came or comes to exist. That is Infinity for a block that is not before `headNumber`. */
export async function readTicketTime(connection: Connection, ticket: number, headNumber: number): Promise<number> {
  const { relays } = chanceOf(connection.deployment);
  if (relays !== undefined) return relays.readDueTime(connection, ticket);
  return ticket < headNumber ? (await readHeader(connection, ticket)).timestamp : Infinity;
}

/**
 * The UTC day of each ticket, as the Unix time of its start. Tickets must ascend. It bisects the ranges that cross a
 * midnight, reading at most `MAX_HEADERS` blocks, and interpolates the times in between.
 */
export async function readTicketDays(
  connection: Connection,
  tickets: readonly number[],
  head: { number: number; timestamp: number },
): Promise<number[]> {
  if (tickets.length === 0) return [];
  const dayOf = (time: number) => time - (time % DAY);
  const look = async (index: number) => ({
    index,
    time: Math.min(await readTicketTime(connection, tickets[index], head.number), head.timestamp),
  });
  const known = [await look(0), await look(tickets.length - 1)];
  const openLength = (i: number) =>
    dayOf(known[i].time) < dayOf(known[i + 1].time) ? known[i + 1].index - known[i].index : 0;
  while (known.length < MAX_HEADERS) {
    const lengths = known.slice(1).map((_, i) => openLength(i));
    const longest = lengths.indexOf(Math.max(...lengths));
    if (lengths[longest] <= 1) break;
    known.splice(longest + 1, 0, await look(known[longest].index + Math.floor(lengths[longest] / 2)));
  }
  let stretch = 0;
  return tickets.map((ticket, index) => {
    while (index > known[stretch + 1].index) stretch++;
    const [from, to] = [known[stretch], known[stretch + 1]];
    const part = (ticket - tickets[from.index]) / (tickets[to.index] - tickets[from.index] || 1);
    return dayOf(Math.round(from.time + part * (to.time - from.time)));
  });
}
