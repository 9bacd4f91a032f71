import type { ComponentChildren } from "preact";
import { type Connection, readSeedStatus, readSeedTime, type SeedStatus } from "../../../src/sdk";
import { useIsDrand, useReadLive } from "../chain/session";
import { Countdown } from "./countdown";
import { Loaded } from "./status";
import { Ticket } from "./ticket";

interface SeedWaitProps {
  ticket: number;
  /** What the visitor can do once the wait is over. */
  children: (status: Exclude<SeedStatus, "pending">) => ComponentChildren;
}

/** Counts down to a ticket's seed. */
export function SeedWait({ ticket, children }: SeedWaitProps) {
  const isDrand = useIsDrand();
  async function read(chain: Connection) {
    const status = await readSeedStatus(chain, ticket);
    const isAwaited = status === "pending" || (status === "expired" && isDrand);
    return isAwaited ? { status: "pending" as const, time: await readSeedTime(chain, ticket) } : { status };
  }
  return (
    <Loaded task={useReadLive(read, [ticket])}>
      {(seed) => (
        <div class="seed-wait">
          <p>
            Decided by <Ticket ticket={ticket} />
          </p>
          {seed.status === "pending" ? (
            <p class="waiting">
              <span class="spinner" aria-hidden="true" />{" "}
              <Countdown
                to={seed.time}
                lead="In about "
                after={isDrand ? "Waiting for a keeper to bring the beacon" : "Any moment"}
              />
            </p>
          ) : (
            <>
              <p class="note">
                {seed.status === "ready" ? "The seed is here." : "The seed has expired."} A keeper takes the next step,
                or you can.
              </p>
              {children(seed.status)}
            </>
          )}
        </div>
      )}
    </Loaded>
  );
}
