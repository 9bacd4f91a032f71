// A studio's list of members, and the same table with a link for each.
import { InputError } from "../engine";
import { type Invitation, invitationIn } from "./invitation-link";
import { readRows } from "./rows";
import { cellsOf, type Row, type Sheet, sheetRows, tooMany, withoutMarks, withoutTitles } from "./sheet";
import { type FileFormat, MIB } from "./text";
import { showValue } from "./validate";

export const MAX_INVITATIONS = 10_000;
export const [LINK_COLUMN, RECLAIMED_COLUMN] = ["link", "reclaimed"];

const FIELD =
  /^((user|nick|first|last|full|display|sur)?name|e?mail|member|user|handle|discord|telegram|twitter|player|id|address|wallet|role|timestamp)s?$/;
const FILLER = /^(what|is|s|your|the|of|or|e|eth|nick|first|last|full|display|in|game|account|tag)$/;
/** An email address, a handle, a Discord tag, a number or an account. */
const MEMBER = /^[^\s@]*@\S+$|<\S+@\S+>$|#\d+$|^\d+$|^0x/;
const TOTAL = /^(grand )?total:? \d+$/i;

/** "Your Discord name (optional)" is one. "player_one" is not, since it has a word that no heading has. */
function isHeading(cell: string): boolean {
  const spaced = cell.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2").replace(/\(.*/s, "");
  const words = spaced.toLowerCase().match(/[\p{L}\d@]+/gu) ?? [];
  return words.some((word) => FIELD.test(word)) && words.every((word) => FIELD.test(word) || FILLER.test(word));
}

/** Every row has as many cells as the header. */
export interface Table {
  header: string[];
  rows: string[][];
}

/** `link` is among the columns, and `invitations` has what each row's link holds. */
export interface InvitationTable extends Table {
  invitations: Invitation[];
}

export const columnOf = ({ header }: Pick<Table, "header">, name: string) =>
  header.findIndex((heading) => withoutMarks(heading).toLowerCase() === name);

function rowsIn(text: string, subject: string): Row[] {
  const sheet: Sheet = { subject, maxRows: MAX_INVITATIONS };
  const rows = withoutTitles(sheetRows(text, sheet), isHeading);
  if (rows.length > MAX_INVITATIONS + 1) throw tooMany(sheet, MAX_INVITATIONS, "rows");
  if (rows.length === 0) throw new InputError(`${subject} is empty`);
  return rows;
}

function tableOf(headings: string[], rows: Row[]): Table {
  const cells = rows.map(cellsOf);
  const filled = (row: string[]) => row.findLastIndex(Boolean) + 1;
  const width = cells.reduce((widest, row) => Math.max(widest, filled(row)), filled(headings));
  const padded = (row: string[]) => Array.from({ length: width }, (_, column) => row[column] ?? "");
  return {
    header: padded(headings).map((heading, column) => heading || `column ${column + 1}`),
    rows: cells.map(padded),
  };
}

/** A member who is listed twice would get two links. */
function requireDistinct(rows: Row[]): Row[] {
  const numbers = new Map<string, number>();
  return readRows(rows, (row) => {
    const twin = numbers.get(row.joined);
    if (twin !== undefined)
      throw new InputError(`rows ${twin} and ${row.number} are the same: delete one, or tell the two members apart`);
    numbers.set(row.joined, row.number);
    return row;
  });
}

function parseMembers(text: string): Table {
  const [first, ...rest] = rowsIn(text, "the list of members");
  if (TOTAL.test(rest.map(cellsOf).at(-1)?.filter(Boolean).join(" ") ?? "")) rest.pop();
  const cells = cellsOf(first);
  if (cells.some((cell) => MEMBER.test(cell))) return tableOf(["member"], requireDistinct([first, ...rest]));
  // A word such as "member" that comes again in its column is somebody's role.
  if (!cells.some((cell, column) => isHeading(cell) && rest.every((row) => cellsOf(row)[column] !== cell))) {
    const shown = showValue(cells.filter(Boolean).join(" "));
    throw new InputError(`row ${first.number}, ${shown}, may be a heading or a member; head the list with "name"`);
  }
  const table = tableOf(cells, requireDistinct(rest));
  const taken = [LINK_COLUMN, RECLAIMED_COLUMN].find((name) => columnOf(table, name) >= 0);
  if (taken) throw new InputError(`the list of members has a column "${taken}" already; rename it`);
  if (rest.length === 0) throw new InputError("the list of members has only its heading");
  return table;
}

function parseInvitations(text: string): InvitationTable {
  const [first, ...rest] = rowsIn(text, "the list of invitations");
  const table = tableOf(cellsOf(first), rest);
  const column = columnOf(table, LINK_COLUMN);
  if (column < 0) throw new InputError(`row ${first.number} must hold the headings, with one named "${LINK_COLUMN}"`);
  if (rest.length === 0) throw new InputError("the list of invitations has only its heading");
  const rowByKey = new Map<string, number>();
  const invitations = readRows(rest, (row) => {
    try {
      const invitation = invitationIn(withoutMarks(cellsOf(row)[column] ?? ""));
      const twin = rowByKey.get(invitation.key);
      if (twin !== undefined) throw new InputError(`it has the same link as row ${twin}`);
      rowByKey.set(invitation.key, row.number);
      return invitation;
    } catch (cause) {
      throw new InputError(`row ${row.number}: ${(cause as Error).message}`, { cause });
    }
  });
  return { ...table, invitations };
}

const AS_CSV = { maxBytes: 16 * MIB, saveAs: "CSV UTF-8" };

export const membersFormat: FileFormat<Table> = { ...AS_CSV, name: "list of members", parse: parseMembers };

export const invitationsFormat: FileFormat<InvitationTable> = {
  ...AS_CSV,
  name: "list of invitations",
  parse: parseInvitations,
};
