import { id as hashText } from "ethers";
import type { DraftedCall } from "../sdk";

/** A file for the Transaction Builder of Safe{Wallet}. */
export interface SafeBatch {
  version: "1.0";
  chainId: string;
  /** In milliseconds. */
  createdAt: number;
  meta: { name: string; description: string; createdFromSafeAddress: string; checksum: string };
  transactions: { to: string; value: string; data: string }[];
}

/** The text that the Transaction Builder hashes: an object is the sorted list of its keys, and then each value. */
function checksumText(value: unknown): string {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(checksumText).join()}]`;
  const fields = Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1));
  const values = fields.map(([, field]) => `${checksumText(field)},`).join("");
  return `{${JSON.stringify(fields.map(([key]) => key))}${values}}`;
}

/** The calls of `draftCalls` as one batch, which the Safe's owners load, sign and send as one transaction. */
export function safeBatch(
  { chainId, safe, name, createdAt = Date.now() }: { chainId: number; safe: string; name: string; createdAt?: number },
  calls: readonly DraftedCall[],
): SafeBatch {
  const meta = { name, description: calls.map(({ step }) => step).join("; "), createdFromSafeAddress: safe };
  const transactions = calls.map(({ to, value, data }) => ({ to, value: String(value), data }));
  const batch = { version: "1.0", chainId: String(chainId), createdAt, meta, transactions } as const;
  // A batch may be renamed, so its name is left out.
  const checksum = hashText(checksumText({ ...batch, meta: { ...meta, name: null } }));
  return { ...batch, meta: { ...meta, checksum } };
}
