import type { Context } from "../../core/cli/context";
import { InputError } from "../../core/engine";
import { countOf } from "../../core/formats";
import type { Gift } from "../../core/formats/gifts";
import { readRows } from "../../core/formats/rows";
import type { Connection } from "../../core/sdk";
import type { Journal } from "./journal";

/** One run of `fairdeck give`. */
export interface Giving {
  connection: Connection;
  context: Context;
  gifts: Gift[];
  /** The CSV file, unless the one gift was typed on the command line. */
  list?: string;
  journal: Journal;
}

/** Reads every gift. If some are wrong, one refusal names all their rows. */
export function readGifts<T>(gifts: Gift[], read: (gift: Gift) => T): T[] {
  return readRows(gifts, (gift) => {
    try {
      return read(gift);
    } catch (cause) {
      throw gift.row > 0 ? new InputError(`row ${gift.row}: ${(cause as Error).message}`, { cause }) : cause;
    }
  });
}

/** The address, or "3 accounts". */
export function showReceivers(addresses: readonly string[]): string {
  const { size } = new Set(addresses);
  return size === 1 ? addresses[0] : countOf(size, "account");
}
