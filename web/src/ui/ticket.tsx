import { useIsDrand } from "../chain/session";
import { showNumber } from "../lib/words";

/** The block, or the drand round, whose seed decides a game. */
export function Ticket({ ticket }: { ticket: number }) {
  const isDrand = useIsDrand();
  return <b>{`${isDrand ? "drand round" : "block"} ${showNumber(ticket)}`}</b>;
}
