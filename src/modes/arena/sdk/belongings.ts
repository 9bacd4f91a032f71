import type { Belongings } from "../../../core/sdk/accounts/belongings";
import { claimArenaDues } from "./arena";
import { withdrawChallenge } from "./challenges";
import { readUnfinishedOf } from "./needs";

export const arenaBelongings: Belongings = {
  // A challenge cannot be played once its deck's cards have left.
  async collect(connection, account) {
    for (const { id, challenger } of (await readUnfinishedOf(connection, account)).challenges) {
      if (challenger === account) await withdrawChallenge(connection, id);
    }
    await claimArenaDues(connection);
  },
};
