import { showTicket } from "../../../src/core/sdk";
import { useSession } from "../chain/session";

/** The block, or the beacon's round, whose seed decides a game. */
export function Ticket({ ticket }: { ticket: number }) {
  const { link } = useSession().network;
  return <b>{link && showTicket(link.connection, ticket)}</b>;
}
