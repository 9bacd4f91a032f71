import { z } from "zod";
import type { PendingTransaction } from "../../../src/core/sdk";
import { browserStorage } from "../lib/storage";

/** Loose, so that a field which a later SDK adds is kept. */
const pendingSchema = z.looseObject({
  step: z.string(),
  chainId: z.int(),
  from: z.string(),
  to: z.string().nullable(),
  data: z.string(),
  value: z.string(),
  hashes: z.array(z.string()),
  startBlock: z.int(),
}) satisfies z.ZodType<PendingTransaction>;

const storedSchema = z.object({ subject: z.string(), pending: pendingSchema });

export interface StoredTransaction {
  subject: string;
  pending: PendingTransaction;
}

/** Each transaction has its own storage key, so two tabs never overwrite each other. Passing undefined removes it. */
export function storePending(key: string, stored: StoredTransaction | undefined): void {
  browserStorage.set(`pending/${key}`, stored && JSON.stringify(stored));
}

/** The stored transactions whose keys begin with `start`. */
export function storedPending(start: string): (StoredTransaction & { key: string })[] {
  return browserStorage.keys(`pending/${start}`).flatMap((key) => {
    const stored = browserStorage.getJson(key, storedSchema);
    return stored ? { ...stored, key: key.slice("pending/".length) } : [];
  });
}
