import type { Connection } from "../sdk";
import { readLabels } from "../sdk/accounts/names";

const ADDRESS = /\b0x[0-9a-fA-F]{40}\b/g;

/** The same lines, with each player's display name before their address. It is not for tables, whose columns would shift. */
export async function withNames(connection: Connection, lines: string[]): Promise<string[]> {
  const label = await readLabels(connection, lines.join("\n").match(ADDRESS) ?? []);
  return lines.map((line) => line.replace(ADDRESS, label));
}
