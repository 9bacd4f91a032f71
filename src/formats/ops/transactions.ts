import { keccak256, Transaction } from "ethers";
import { InputError } from "../../engine";
import type { FileFormat } from "../text";
import { journalFormat } from "./journal";

const MOST_HASHES = 1000;

function creationsIn(journal: string): string[] {
  const versions = journalFormat.parse(journal).steps.flatMap(({ signed }) => signed);
  return versions.filter((signed) => Transaction.from(signed).to === null).map((signed) => keccak256(signed));
}

/** The hashes of a deployment's transactions: its journal, or any text that has them, such as an explorer's export. */
export const transactionsFormat: FileFormat<string[]> = {
  name: "list of transactions",
  maxBytes: journalFormat.maxBytes,
  parse(text) {
    if (text.includes('"fairdeck-journal"')) return creationsIn(text);
    const hashes = new Set<string>();
    for (const [hash] of text.matchAll(/\b0x[0-9a-f]{64}\b/gi)) {
      if (hashes.add(hash.toLowerCase()).size > MOST_HASHES)
        throw new InputError(`it has more than the limit of ${MOST_HASHES} hashes`);
    }
    if (hashes.size === 0)
      throw new InputError("it is no journal, and has no transaction's hash: 0x and 64 hex digits");
    return [...hashes];
  },
};
