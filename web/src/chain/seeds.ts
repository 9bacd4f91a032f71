import type { ModeName } from "../../../src/core/formats";
import {
  chanceOf,
  evmnetWarnings,
  readDrandTerms,
  type Connection,
  forGame,
  peekSeed,
  readSeedExpiry,
  readSeedStatus,
  readSeedTime,
  refundsOnExpiry,
  type SeedStatus,
} from "../../../src/core/sdk";
import { defineRead, ANY_TIME } from "./read";

async function readSeed(chain: Connection, ticket: number): Promise<{ status: SeedStatus; time?: number }> {
  const status = await readSeedStatus(chain, ticket);
  if (status === "ready") return { status };
  const { usesRelays } = chanceOf(chain.deployment);
  if (status === "expired" && (!usesRelays || (await refundsOnExpiry(chain)))) return { status };
  // Settling submits the beacon, so a game is ready as soon as a relay has that beacon.
  if (usesRelays && (await peekSeed(chain, ticket)) !== null) return { status: "ready" };
  return { status: "pending", time: await readSeedTime(chain, ticket) };
}

export const seedOf = (game: ModeName, ticket: number) =>
  defineRead({
    key: ["seed", game, ticket],
    read: (chain) => readSeed(forGame(chain, game), ticket),
    follows: [`sources.${game}`],
    staleAt: ({ status, time }) => (status === "ready" ? ANY_TIME : time),
  });

/** Whether a game's seeds come from a drand network with another key or clock than the public one. */
export const hasPrivateDrand = (game: ModeName) =>
  defineRead({
    key: ["private drand", game],
    async read(chain) {
      const source = forGame(chain, game);
      return source.deployment.entropy.kind === "drand" && evmnetWarnings(await readDrandTerms(source)).length > 0;
    },
  });

/** About when a ticket expires, or null if it cannot, and whether its game would then be refunded. */
export const expiryOf = (game: ModeName, ticket: number) =>
  defineRead({
    key: ["expiry", game, ticket],
    async read(chain) {
      const source = forGame(chain, game);
      const time = await readSeedExpiry(source, ticket);
      return time === null ? null : { time, refunds: await refundsOnExpiry(source) };
    },
    follows: [`sources.${game}`],
  });
