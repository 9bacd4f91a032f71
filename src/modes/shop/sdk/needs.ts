import { type Connection, forGame, type Need, readSeedExpiry } from "../../../core/sdk";
import { readFarmPosition } from "./farm";
import { readPacksOf, readShopDues, readShopPpdexDues } from "./packs";

/** An account's sealed packs, its harvest, and what the shop could not deliver to it. */
export async function readShopNeeds(connection: Connection, account: string): Promise<Need[]> {
  const needs: Need[] = [];
  const deadlines = new Map<number, number | null>();
  for (const { id, status, ticket } of await readPacksOf(connection, account)) {
    if (status !== "sealed") continue;
    if (!deadlines.has(ticket)) deadlines.set(ticket, await readSeedExpiry(forGame(connection, "pepemon"), ticket));
    const deadline = deadlines.get(ticket) ?? undefined;
    needs.push({
      id: `pack ${id}`,
      kind: "settle",
      text: `Open pack ${id}.`,
      deadline,
      command: `shop open ${id}`,
      route: `packs/${id}`,
    });
  }

  const collect = (id: string, text: string, command: string) =>
    needs.push({ id, kind: "collect", text, command, route: "claims" });
  if ((await readFarmPosition(connection, account)).earned > 0n)
    collect("harvest", "Harvest the coins that your stake has earned.", "farm harvest");
  if ((await readShopDues(connection, account)) + (await readShopPpdexDues(connection, account)) > 0n) {
    collect("collect the shop's dues", "Collect what the shop could not deliver to you.", "shop claim");
  }
  return needs;
}
