import { type Connection, explainError } from "../../sdk";
import type { Clock } from "./clock";
import { batchSizesOf, loggerOf, type RunOptions } from "./options";
import { partsOf } from "./parts";
import { StallWatch } from "./stall";
import { Announcer } from "./winners";

/** Creates what both a single pass and the loop need for the deployments of one chain. */
export function setUpKeeper(connections: Connection[], options: RunOptions, clock: Clock) {
  const log = loggerOf(connections[0], options);
  return {
    parts: connections.flatMap((connection) => partsOf(connection, loggerOf(connection, options))),
    log,
    sizes: batchSizesOf(options),
    announcer: new Announcer(connections, options, options.state),
    stalls: new StallWatch(connections[0], log, clock),
    reportFailure: (thrown: unknown): void => {
      options.signal?.throwIfAborted();
      log("failed", { part: "pass", reason: explainError(thrown).message });
    },
  };
}
