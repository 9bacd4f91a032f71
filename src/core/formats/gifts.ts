// Who is to get which cards, and the journal that keeps a second run from giving them again.
import { getAddress } from "ethers";
import { z } from "zod";
import { InputError } from "../engine";
import { addressIn, BUYERS } from "./address-list";
import { separatorBesideAddress } from "./address-rows";
import { jsonFormat, versioned } from "./json";
import { readRows } from "./rows";
import { cellsOf, type Row, type Sheet, sheetRows, tooMany, withoutMarks, withoutTitles } from "./sheet";
import { type FileFormat, MIB } from "./text";
import { showValue } from "./validate";
import { addressSchema, hashSchema } from "./values";

const GIFTS: Sheet = {
  subject: "the list of gifts",
  maxRows: 10_000,
  separatorIn: separatorBesideAddress,
  tidy: withoutMarks,
};
const RECEIVERS = /^(to|receivers?|recipients?)$/i;
const CARDS = /^(cards?|card[ _]?ids?|kits?|gifts?)$/i;
const IDS = /^cards?([ _]?ids?)?$/i;
/** As a spreadsheet writes a number of four digits or more. */
const WITH_THOUSANDS = /^\d{1,3}([,\u00a0\u202f]\d{3})+$/;
const COUNT = /^(count|copies|quantity|qty|amount|(number|no\.?|#) of (copies|cards|kits))$/i;
const COLLECTION = /^collection$/i;
/** Headings that may or may not be meant as the cards, or as the count. */
const LIKE_CARDS = /\b(card|kit|gift|deck|prize|reward|item)s?\b/i;
const LIKE_COUNT = /\b(count|copies|quantity|qty|amount|number|units|how many)\b/i;
const SMALL_NUMBER = /^[1-9]\d{0,3}(\.0+)?$/;

/** One row of the list. */
export interface Gift {
  row: number;
  to: string;
  /** Ids such as "2-14", or the name of a design or a kit. It is empty if the list has only addresses. */
  cards: string;
  count: number;
  /** As the row names it, if the list has such a column. */
  collection?: string;
}

/** Without headings, the address comes first and all that follows is the cards. */
function columnsOf([first, ...rows]: Row[]) {
  const cells = cellsOf(first);
  if (cells.some((cell) => /^0x/i.test(cell)))
    return { hasHeader: false, to: 0, cards: 1, count: -1, collection: -1, isLast: true, takesIds: false };
  const only = (what: string, ...patterns: RegExp[]) => {
    const found = cells.flatMap((cell, column) => (patterns.some((pattern) => pattern.test(cell)) ? column : []));
    if (found.length > 1) throw new InputError(`columns ${found[0] + 1} and ${found[1] + 1} both name ${what}`);
    return found[0] ?? -1;
  };
  const [to, cards] = [only("the receiver", BUYERS, RECEIVERS), only("the cards", CARDS)];
  if (to < 0) throw new InputError(`row ${first.number} must hold the headings, with one named "address"`);
  const [count, collection] = [only("the count", COUNT), only("the collection", COLLECTION)];
  // Other columns are ignored. One that may be meant as the cards or the count is not, or the gifts would be wrong.
  function refuseLookalike(heading: string, like: RegExp, fits: (cell: string) => boolean) {
    const column = cells.findIndex(
      (cell, at) =>
        ![to, cards, count].includes(at) && like.test(cell) && rows.some((row) => fits(cellsOf(row)[at] ?? "")),
    );
    if (column < 0) return;
    const shown = `column ${column + 1}, ${showValue(cells[column])}`;
    throw new InputError(`${shown}, may be meant as the ${heading}: head it "${heading}", or delete it`);
  }
  if (count < 0) refuseLookalike("count", LIKE_COUNT, (cell) => SMALL_NUMBER.test(cell));
  if (cards < 0) refuseLookalike("cards", LIKE_CARDS, Boolean);
  const isLast = cards === cells.findLastIndex(Boolean);
  return { hasHeader: true, to, cards, count, collection, isLast, takesIds: IDS.test(cells[cards] ?? "") };
}

function parseGifts(text: string): Gift[] {
  const all = withoutTitles(sheetRows(text, GIFTS), (cell) => BUYERS.test(cell) || RECEIVERS.test(cell));
  const columns = all.length > 0 ? columnsOf(all) : undefined;
  const rows = all.slice(columns?.hasHeader ? 1 : 0);
  if (!columns || rows.length === 0) throw new InputError("the list of gifts has no address");
  if (rows.length > GIFTS.maxRows) throw tooMany(GIFTS, GIFTS.maxRows, "rows");
  const width = cellsOf(all[0]).length;
  return readRows(rows, (row) => {
    const cells = cellsOf(row);
    // Typed by hand, "0x…,4,9" has three cells, of which the last two are both ids.
    const named = (columns.isLast ? cells.slice(columns.cards) : [cells[columns.cards]]).filter(Boolean);
    const [cards, last = ""] = [named.join(", "), named.at(-1)];
    if (!columns.takesIds && /^\d+$/.test(last)) {
      throw new InputError(
        `row ${row.number} has ${last}, which could be a card's id or a count: head its column "cards" or "count"`,
      );
    }
    if (WITH_THOUSANDS.test(last)) {
      throw new InputError(
        `row ${row.number} has ${showValue(last)}, which could be one id or several: write 1234 for one, or "1, 234" for two`,
      );
    }
    if (!columns.isLast && cells.slice(width).some(Boolean)) {
      throw new InputError(`row ${row.number} has more cells than the headings: put a list of ids in quotes`);
    }
    const count = cells[columns.count] || "1";
    if (!SMALL_NUMBER.test(count)) {
      throw new InputError(`row ${row.number} has the count ${showValue(count)}, which must be from 1 to 9999`);
    }
    const [to, collection] = [getAddress(addressIn(row, columns.to)), cells[columns.collection]];
    return { row: row.number, to, cards, count: Number(count), ...(collection && { collection }) };
  });
}

export const giftsFormat: FileFormat<Gift[]> = {
  name: "list of gifts",
  maxBytes: 8 * MIB,
  saveAs: "CSV UTF-8",
  parse: parseGifts,
};

export const GIFT_JOURNAL_HEADER = { format: "fairdeck-gift-journal", version: 1 } as const;

const giftJournalSchema = z.strictObject({
  format: z.literal(GIFT_JOURNAL_HEADER.format),
  version: z.int(),
  /** A hash of the chain, the collection, the giver and the gifts. */
  digest: hashSchema,
  parcels: z.array(z.strictObject({ to: addressSchema, cardIds: z.array(z.int().min(1)) })),
  /** Every transaction that was signed for these gifts, whether or not it was mined. */
  signed: z.array(z.strictObject({ hash: hashSchema, nonce: z.int().min(0) })),
  isComplete: z.boolean(),
});

export type GiftJournal = z.infer<typeof giftJournalSchema>;

export const giftJournalFormat = jsonFormat(
  "journal of gifts",
  16 * MIB,
  versioned(GIFT_JOURNAL_HEADER.format, GIFT_JOURNAL_HEADER.version, giftJournalSchema),
);
