// The file of invitations, which holds their keys.
import { isDeepStrictEqual } from "node:util";
import type { Context } from "../../core/cli/context";
import { toCsv } from "../../core/cli/csv";
import { readUserFile } from "../../core/cli/files";
import { InputError } from "../../core/engine";
import { countOf } from "../../core/formats";
import { type Invitation, invitationLink } from "../../core/formats/invitation-link";
import {
  columnOf,
  invitationsFormat,
  type InvitationTable,
  LINK_COLUMN,
  type Table,
} from "../../core/formats/invitations";
import { type Connection, readPages } from "../../core/sdk";
import { type InvitationState, newInvitation, readInvitation } from "../../core/sdk/accounts/invitations";

/** Few enough at once for a free RPC. */
export const LINKS_AT_ONCE = 10;

export function withLinks(connection: Connection, { header, rows }: Table, page: string): InvitationTable {
  const invitations = rows.map(() => newInvitation(connection));
  const linked = rows.map((row, index) => [...row, invitationLink(page, invitations[index])]);
  return { header: [...header, LINK_COLUMN], rows: linked, invitations };
}

/** Excel reads a file as UTF-8 only if it begins with a byte order mark. */
export function invitationsCsv({ header, rows }: Table): string {
  const text = toCsv([header, ...rows]);
  return /\P{ASCII}/u.test(text) ? `\uFEFF${text}` : text;
}

export async function readInvitationFile(file: string, context: Context): Promise<InvitationTable> {
  const table = await readUserFile(file, invitationsFormat);
  context.hide(...table.invitations.map(({ key }) => key.slice(2)));
  return table;
}

/** A run that resumes must be the one that wrote the file, or members would get links that are not theirs. */
export function requireSameOrder(file: string, found: InvitationTable, members: Table, page: string): void {
  const refuse = (what: string) =>
    new InputError(`${file} has invitations ${what}; repeat the command that wrote it, or choose another --out`);
  if (found.rows.length !== members.rows.length) throw refuse(`for ${countOf(found.rows.length, "member")}`);
  const link = columnOf(found, LINK_COLUMN);
  if (found.rows.some((row, index) => row[link] !== invitationLink(page, found.invitations[index]))) {
    throw refuse("to another page");
  }
  const theirColumns = found.rows.map((row) => row.slice(0, members.header.length));
  if (!isDeepStrictEqual(theirColumns, members.rows)) throw refuse("for other members");
}

export function readStates(connection: Connection, invitations: Invitation[]): Promise<InvitationState[]> {
  return readPages(invitations.length, LINKS_AT_ONCE, (offset, count) => {
    connection.onProgress("Looking at the links");
    return Promise.all(invitations.slice(offset, offset + count).map((link) => readInvitation(connection, link)));
  });
}
