import type { ComponentChildren } from "preact";
import { forGame, lacksRelays, type SeedStatus } from "../../../src/core/sdk";
import { expiryOf, seedOf } from "../chain/seeds";
import { useSession } from "../chain/session";
import { useRead } from "../chain/use-read";
import { Countdown } from "./countdown";
import { Icon } from "./icon";
import { Loaded } from "./status";
import { Ticket, type TicketProps } from "./ticket";

interface DeadlineProps extends TicketProps {
  /** A sentence on what is lost if the seed expires. */
  cost: ComponentChildren;
  /** What happens instead, if the seed expires because drand has stopped. */
  ifStopped?: string;
}

/** When a game's seed expires, and what that costs. Nothing once the seed is kept for good. */
export function Deadline({ game, ticket, cost, ifStopped = "this game is refunded" }: DeadlineProps) {
  const expiry = useRead(expiryOf(game, ticket)).value;
  if (!expiry) return null;
  return (
    <p class="deadline">
      <Icon name="warning" /> Deadline: <Countdown to={expiry.time} lead="in about " after="passed" />.{" "}
      {expiry.refunds
        ? `Someone has reported that drand has stopped. If its random value has not arrived by then, ${ifStopped}.`
        : cost}
    </p>
  );
}

interface SeedWaitProps extends TicketProps {
  /** What the visitor can do once the wait is over. */
  children: (status: Exclude<SeedStatus, "pending">) => ComponentChildren;
}

/** Counts down to a ticket's seed. */
export function SeedWait({ game, ticket, children }: SeedWaitProps) {
  const { link } = useSession().network;
  const needsKeeper = link !== undefined && lacksRelays(forGame(link.connection, game));
  const after = needsKeeper ? "Waiting for a keeper to submit drand's random value" : "Any moment";
  return (
    <Loaded task={useRead(seedOf(game, ticket))}>
      {(seed) => (
        <div class="seed-wait">
          <p>
            Decided by <Ticket game={game} ticket={ticket} />
          </p>
          {seed.status === "pending" ? (
            <p class="waiting">
              <span class="spinner" aria-hidden="true" />{" "}
              <Countdown to={seed.time as number} lead="In about " after={after} awaited />
            </p>
          ) : (
            <>
              <p class="note">
                {seed.status === "ready" ? "The random seed is ready." : "The seed has expired."} A keeper (a bot that
                finishes games) will take the next step, or you can take it yourself.
              </p>
              {children(seed.status)}
            </>
          )}
        </div>
      )}
    </Loaded>
  );
}
