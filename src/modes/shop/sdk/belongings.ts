import type { Belongings } from "../../../core/sdk/accounts/belongings";
import { harvestCoins, readFarmPosition, unstakePpdex } from "./farm";
import { claimShopDues, readPacksOf } from "./packs";

export const shopBelongings: Belongings = {
  async collect(connection, account) {
    if ((await readFarmPosition(connection, account)).staked > 0n) await unstakePpdex(connection, "all");
    if ((await readFarmPosition(connection, account)).earned > 0n) await harvestCoins(connection);
    await claimShopDues(connection);
  },
  readAwaited: async (connection, account) =>
    (await readPacksOf(connection, account)).flatMap(({ id, status }) => (status === "sealed" ? `pack ${id}` : [])),
};
