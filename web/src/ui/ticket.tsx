import { showTicket } from "../../../src/sdk";
import { useSession } from "../chain/session";

/** The block, or the drand round, whose seed decides a game. */
export function Ticket({ ticket }: { ticket: number }) {
  const { connection } = useSession().network;
  return <b>{connection && showTicket(connection, ticket)}</b>;
}
