import type { Belongings } from "../../../core/sdk/accounts/belongings";
import { readUnfinished } from "./needs";
import { claimTournamentDues } from "./settle";

export const tournamentBelongings: Belongings = {
  collect: (connection) => claimTournamentDues(connection),
  readAwaited: async (connection, account) =>
    (await readUnfinished(connection, account)).map((id) => `tournament ${id}`),
};
