import { chanceOf, type Connection, readSeedExpiry, readSeedStatus, readSeedTime } from "../../../src/core/sdk";
import { defineRead, DRIFTING } from "./read";
import { useSession } from "./session";

/**
 * A late beacon still settles a game, and the page asks no relay for one. So where seeds come from relays, it must not
 * offer to release a game whose wait has run out.
 */
export function useNeedsBeacon(): boolean {
  const { deployment } = useSession().network;
  return deployment !== undefined && chanceOf(deployment).usesRelays;
}

async function readSeed(chain: Connection, ticket: number) {
  const status = await readSeedStatus(chain, ticket);
  const isAwaited = status === "pending" || (status === "expired" && chanceOf(chain.deployment).usesRelays);
  return isAwaited ? { status: "pending" as const, time: await readSeedTime(chain, ticket) } : { status };
}

export const seedOf = (ticket: number) =>
  defineRead({
    key: ["seed", ticket],
    read: (chain) => readSeed(chain, ticket),
    follows: ["entropy.address"],
    staleAt: ({ status, time }) => (status === "ready" ? DRIFTING : time),
  });

/** About when a ticket expires, or null if it no longer can. */
export const expiryOf = (ticket: number) =>
  defineRead({
    key: ["expiry", ticket],
    read: (chain) => readSeedExpiry(chain, ticket),
    follows: ["entropy.address"],
  });
