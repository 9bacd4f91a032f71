// The journal of a list of gifts. It gets each transaction's hash before that leaves, so a later run can ask the chain what was sent.
import { id as hashText, type TransactionReceipt } from "ethers";
import { existsSync, renameSync, writeFileSync } from "node:fs";
import { readUserFile } from "../../core/cli/files";
import { InputError } from "../../core/engine";
import { toJson } from "../../core/formats";
import { GIFT_JOURNAL_HEADER, type GiftJournal, giftJournalFormat } from "../../core/formats/gifts";
import { fileProblem } from "../../core/ops/files";
import { accountOf, type Connection, explained } from "../../core/sdk";
import { requireNothingPending } from "../pending";

/** What became of the earlier runs' transactions. */
interface Outcomes {
  receipts: TransactionReceipt[];
  /** A transaction whose nonce is used, but which has no receipt. Many RPCs keep receipts for only days. */
  unknownHash?: string;
}

export interface Journal extends Outcomes {
  isComplete: boolean;
  /** The cards that an earlier run chose. This one must not choose other copies. */
  parcels?: GiftJournal["parcels"];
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

async function readOutcomes(connection: Connection, signed: GiftJournal["signed"]): Promise<Outcomes> {
  const { provider } = connection;
  await requireNothingPending(connection);
  const nextNonce = await explained(provider.getTransactionCount(await accountOf(connection), "latest"));
  const [receipts, shownNonces] = [[] as TransactionReceipt[], new Set<number>()];
  for (const [hash, nonce] of new Map(signed.map(({ hash, nonce }) => [hash, nonce]))) {
    const receipt = await explained(provider.getTransactionReceipt(hash));
    if (receipt === null) continue;
    receipts.push(receipt);
    shownNonces.add(nonce);
  }
  return { receipts, unknownHash: signed.findLast(({ nonce }) => nonce < nextNonce && !shownNonces.has(nonce))?.hash };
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
    ...(found && !found.isComplete ? await readOutcomes(connection, found.signed) : { receipts: [] }),
    async recording(parcels, work) {
      const journal: GiftJournal = found ?? { ...GIFT_JOURNAL_HEADER, digest, parcels, signed: [], isComplete: false };
      const result = await work({
        ...connection,
        onTransaction({ hashes, nonce }) {
          // The commands sign with their own key, so the nonce is known.
          journal.signed.push({ hash: hashes[hashes.length - 1], nonce: nonce as number });
          save(file, journal);
        },
      });
      save(file, { ...journal, isComplete: true });
      return result;
    },
  };
}
