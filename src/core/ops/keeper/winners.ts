import type { Connection } from "../../sdk";
import { modesIn } from "../modes";
import { type KeeperOptions, loggerOf } from "./options";

/** Gives a function that logs the results which have come since it was last called, whoever settled them. */
export function winnerAnnouncer(connections: Connection[], options: KeeperOptions): () => Promise<void> {
  const sources = connections.flatMap((connection) =>
    modesIn(connection.deployment).map(({ jobs }) => ({
      connection,
      jobs,
      known: undefined as Set<string> | undefined,
    })),
  );
  return async () => {
    if (!options.announcesWinners) return;
    for (const source of sources) {
      const { connection, jobs, known } = source;
      // The looks for jobs report an RPC that fails, and the next call finds what this one missed.
      const winners = await jobs.readWinners?.(connection).catch(() => undefined);
      if (winners === undefined) continue;
      source.known = new Set([...(known ?? []), ...winners.map(({ key }) => key)].slice(-100));
      for (const { key, text } of winners) {
        if (known?.has(key) === false) loggerOf(connection, options)("winner", { game: key, text });
      }
    }
  };
}
