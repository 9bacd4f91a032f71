import type { Belongings } from "../../../core/sdk/accounts/belongings";
import { readDemmortalCardsOf } from "./cards";
import { cardsContract } from "./contracts";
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
  // A draw pays whoever held the card when it was committed.
  async readAwaited(connection, account) {
    if ((await cardsContract(connection).balanceOf(account)) === 0n) return [];
    const { pending } = await readLottery(connection);
    return pending ? [`draw ${pending.id}`] : [];
  },
};
