import type { ModeName } from "../../../src/core/formats";
import { forGame, showTicket } from "../../../src/core/sdk";
import { hasPrivateDrand } from "../chain/seeds";
import { useSession } from "../chain/session";
import { useRead } from "../chain/use-read";

/** A game's ticket, whose source of chance may differ from the other game's. */
export interface TicketProps {
  game: ModeName;
  ticket: number;
}

/** The block, or the beacon's round, whose seed decides a game. */
export function Ticket({ game, ticket }: TicketProps) {
  const { link } = useSession().network;
  const isPrivate = useRead(hasPrivateDrand(game)).value;
  return (
    <>
      <b>{link && showTicket(forGame(link.connection, game), ticket)}</b>
      {isPrivate && <span class="note bad"> of a private network, whose operator can know the result in advance</span>}
    </>
  );
}
