import type { ComponentChildren } from "preact";
import type { SeedStatus } from "../../../src/core/sdk";
import { expiryOf, seedOf, useNeedsBeacon } from "../chain/seeds";
import { useRead } from "../chain/use-read";
import { Countdown } from "./countdown";
import { Icon } from "./icon";
import { Loaded } from "./status";
import { Ticket } from "./ticket";

interface DeadlineProps {
  ticket: number;
  /** A sentence on what is lost if the seed expires. */
  cost: ComponentChildren;
}

/** When a game's seed expires, and what that costs. Nothing once the seed is kept for good. */
export function Deadline({ ticket, cost }: DeadlineProps) {
  const expiry = useRead(expiryOf(ticket)).value;
  if (!expiry) return null;
  return (
    <p class="deadline">
      <Icon name="warning" /> Deadline: <Countdown to={expiry} lead="in about " after="passed" />. {cost}
    </p>
  );
}

interface SeedWaitProps {
  ticket: number;
  /** What the visitor can do once the wait is over. */
  children: (status: Exclude<SeedStatus, "pending">) => ComponentChildren;
}

/** Counts down to a ticket's seed. */
export function SeedWait({ ticket, children }: SeedWaitProps) {
  const after = useNeedsBeacon() ? "Waiting for a keeper to bring the beacon" : "Any moment";
  return (
    <Loaded task={useRead(seedOf(ticket))}>
      {(seed) => (
        <div class="seed-wait">
          <p>
            Decided by <Ticket ticket={ticket} />
          </p>
          {seed.status === "pending" ? (
            <p class="waiting">
              <span class="spinner" aria-hidden="true" />{" "}
              <Countdown to={seed.time} lead="In about " after={after} awaited />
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
