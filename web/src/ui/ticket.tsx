import type { ModeName } from "../../../src/core/formats";
import { forGame, showTicket } from "../../../src/core/sdk";
import { useSession } from "../chain/session";

/** A game's ticket, whose source of chance may differ from the other game's. */
export interface TicketProps {
  game: ModeName;
  ticket: number;
}

/** The block, or the beacon's round, whose seed decides a game. */
export function Ticket({ game, ticket }: TicketProps) {
  const { link } = useSession().network;
  return <b>{link && showTicket(forGame(link.connection, game), ticket)}</b>;
}
