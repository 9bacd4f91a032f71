import type { Context } from "../../core/cli/context";
import { writeTextFile } from "../../core/cli/files";
import { countOf, sumOf } from "../../core/formats";
import { columnOf, type InvitationTable, RECLAIMED_COLUMN } from "../../core/formats/invitations";
import { PRIVATE } from "../../core/ops/files";
import { type Connection, pagesOf } from "../../core/sdk";
import { emptyInvitation, type InvitationState } from "../../core/sdk/accounts/invitations";
import { requireReceiver } from "../../core/sdk/accounts/send-cards";
import { invitationsCsv, LINKS_AT_ONCE, readInvitationFile, readStates } from "./file";

/** A file of invitations, as the chain has them. */
export interface Reclaimable {
  file: string;
  links: InvitationTable;
  states: InvitationState[];
  /** How many links are unused, and the wei that those hold. */
  unused: number;
  held: bigint;
}

export async function readReclaimable(
  context: Context,
  connection: Connection,
  file: string,
  to: string,
): Promise<Reclaimable> {
  const links = await readInvitationFile(file, context);
  const states = await readStates(connection, links.invitations);
  for (const { address } of states) requireReceiver(connection, address, to);
  const unused = states.filter(({ status }) => status === "unused");
  return { file, links, states, unused: unused.length, held: sumOf(unused.map(({ balance }) => balance)) };
}

/** Empties the unused links. Whatever a used link still holds is its member's, who may have put its key in a wallet. */
export async function reclaim(
  context: Context,
  connection: Connection,
  { file, links, states }: Reclaimable,
  to: string,
) {
  if (columnOf(links, RECLAIMED_COLUMN) < 0) links.header.push(RECLAIMED_COLUMN);
  const column = columnOf(links, RECLAIMED_COLUMN);
  for (const row of links.rows) row[column] ??= "";
  const [amounts, failures]: [bigint[], unknown[]] = [[], []];
  async function takeBack(index: number) {
    const sent = await emptyInvitation(connection, links.invitations[index], `Taking back link ${index + 1}`, to);
    if (!sent) return;
    amounts.push(sent.amount);
    links.rows[index][column] = "yes";
  }
  const unused = states.flatMap(({ status }, index) => (status === "unused" ? index : []));
  for (const { offset, count } of pagesOf(unused.length, LINKS_AT_ONCE)) {
    await Promise.all(
      unused.slice(offset, offset + count).map((index) => takeBack(index).catch((error) => failures.push(error))),
    );
    await writeTextFile(file, invitationsCsv(links), PRIVATE);
  }
  if (failures.length > 0) {
    context.warn(`${countOf(failures.length, "link")} could not be taken back. Run this again to retry.`);
    throw failures[0];
  }
  return { reclaimed: amounts.length, amount: sumOf(amounts) };
}
