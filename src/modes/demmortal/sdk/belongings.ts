import type { Belongings } from "../../../core/sdk/accounts/belongings";
import { readDemmortalCardsOf } from "./cards";
import { readLottery } from "./draws";
import { claimCraftDrop, readDuePieces } from "./drops";
import { readCraftPieces } from "./pieces";
import { claimPrizes } from "./treasury";

export const demmortalBelongings: Belongings = {
  async collect(connection, account) {
    await claimPrizes(connection);
    for (const { drop } of await readDuePieces(connection, account)) await claimCraftDrop(connection, drop.id);
  },
  cards: { demmortal: readDemmortalCardsOf, pieces: readCraftPieces },
  // A draw pays whoever held a card when it was committed, so an account with no cards left may still win.
  async readAwaited(connection) {
    const { pending } = await readLottery(connection);
    return pending ? [`draw ${pending.id}`] : [];
  },
};
