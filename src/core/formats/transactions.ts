import { keccak256, Transaction } from "ethers";
import { InputError } from "../engine";
import { journalFormat } from "./journal";
import type { FileFormat } from "./text";
import { showValue } from "./validate";

const MAX_HASHES = 1000;

function creationsIn(journal: string): string[] {
  return journalFormat.parse(journal).steps.flatMap(({ id, signed }) => {
    try {
      return signed.filter((version) => Transaction.from(version).to === null).map((version) => keccak256(version));
    } catch (cause) {
      throw new InputError(`the transaction of ${showValue(id)} is damaged`, { cause });
    }
  });
}

/** The hashes of a deployment's transactions: its journal, or any text that has them, such as an explorer's export. */
export const transactionsFormat: FileFormat<string[]> = {
  name: "list of transactions",
  maxBytes: journalFormat.maxBytes,
  parse(text) {
    if (text.includes('"fairdeck-journal"')) return creationsIn(text);
    const hashes = new Set<string>();
    for (const [hash] of text.matchAll(/0x[0-9a-f]{64}(?![0-9a-f])/gi)) {
      if (hashes.add(hash.toLowerCase()).size > MAX_HASHES)
        throw new InputError(`it has more than the limit of ${MAX_HASHES} hashes`);
    }
    if (hashes.size === 0)
      throw new InputError("it is not a journal, and has no transaction's hash: 0x and 64 hex digits");
    return [...hashes];
  },
};
