// The journal of a list of gifts. It gets each transaction's hash before that leaves, so a later run can ask the chain what was sent.
import { id as hashText, type TransactionReceipt } from "ethers";
import { existsSync, renameSync, writeFileSync } from "node:fs";
import { readUserFile } from "../../core/cli/files";
import { InputError } from "../../core/engine";
import { toJson } from "../../core/formats";
import { GIFT_JOURNAL_HEADER, type GiftJournal, giftJournalFormat } from "../../core/formats/gifts";
import { fileProblem } from "../../core/ops/files";
import { type Connection, explained } from "../../core/sdk";
import { requireNothingPending } from "../pending";

export interface Journal {
  isComplete: boolean;
  /** The cards that an earlier run chose. This one must not choose other copies. */
  parcels?: GiftJournal["parcels"];
  /** Of the earlier runs' transactions that were mined. */
  receipts: TransactionReceipt[];
  /** Runs `work`, which sends all that is left, and then marks the list as complete. */
  recording<T>(parcels: GiftJournal["parcels"], work: (connection: Connection) => Promise<T>): Promise<T>;
}

/** Gifts that are typed on the command line have no journal. */
export const noJournal = (connection: Connection): Journal => ({
  isComplete: false,
  receipts: [],
  recording: (_, work) => work(connection),
});

/** It blocks, because the SDK sends a transaction as soon as `onTransaction` returns. */
function save(file: string, journal: GiftJournal): void {
  try {
    writeFileSync(`${file}.tmp`, `${toJson(journal)}\n`, { flush: true });
    renameSync(`${file}.tmp`, file);
  } catch (cause) {
    throw new InputError(`cannot write ${file}: ${fileProblem(cause)}`, { cause });
  }
}

async function readReceipts(connection: Connection, hashes: string[]): Promise<TransactionReceipt[]> {
  await requireNothingPending(connection);
  const receipts = [];
  for (const hash of new Set(hashes)) receipts.push(await explained(connection.provider.getTransactionReceipt(hash)));
  return receipts.filter((receipt) => receipt !== null);
}

/** @param order All that decides what the list sends. A journal of another order is refused. */
export async function openJournal(connection: Connection, list: string, order: unknown): Promise<Journal> {
  const [file, digest] = [`${list}.journal.json`, hashText(toJson(order))];
  const found = existsSync(file) ? await readUserFile(file, giftJournalFormat) : undefined;
  if (found && found.digest !== digest)
    throw new InputError(`${file} is of other gifts, which may have been sent. Put only new gifts in a new file`);
  return {
    isComplete: found?.isComplete ?? false,
    parcels: found?.parcels,
    receipts: found && !found.isComplete ? await readReceipts(connection, found.hashes) : [],
    async recording(parcels, work) {
      const journal: GiftJournal = found ?? { ...GIFT_JOURNAL_HEADER, digest, parcels, hashes: [], isComplete: false };
      const result = await work({
        ...connection,
        onTransaction({ hashes }) {
          journal.hashes.push(hashes[hashes.length - 1]);
          save(file, journal);
        },
      });
      save(file, { ...journal, isComplete: true });
      return result;
    },
  };
}
