// A guest's recovery phrase is BIP-39's, so any wallet opens the same account from it.
import { HDNodeWallet, LangEn, Mnemonic } from "ethers";
import { InputError } from "../engine";
import { type FileFormat, KIB } from "./text";

const LENGTHS = [12, 24];

/** An account with the words that open it. */
export interface Recoverable {
  address: string;
  privateKey: string;
  phrase: string;
}

function recoverable({ address, privateKey, mnemonic }: HDNodeWallet): Recoverable {
  return { address, privateKey, phrase: (mnemonic as Mnemonic).phrase };
}

export const newRecoverable = () => recoverable(HDNodeWallet.createRandom());

export function recoveryFileOf({ address, phrase }: Recoverable): string {
  return [
    "# Fairdeck recovery file. Whoever has these words has the account, so show them to nobody.",
    `# Account: ${address}`,
    '# On the page, press Connect and then "Restore a guest account".',
    "# In a terminal, give this file to --keystore, or to `fairdeck account import`.",
    phrase,
    "",
  ].join("\n");
}

/** Its errors never quote a word of the phrase. */
function parseRecovery(text: string): Recoverable {
  // People number the words, or put commas or line breaks between them.
  const words =
    text
      .replace(/^\s*#(?!\d).*$/gm, "")
      .toLowerCase()
      .match(/\p{L}+/gu) ?? [];
  if (!LENGTHS.includes(words.length)) {
    throw new InputError(`a recovery phrase has ${LENGTHS.join(" or ")} words, and this has ${words.length}`);
  }
  const unknown = words.findIndex((word) => LangEn.wordlist().getWordIndex(word) < 0);
  if (unknown >= 0) throw new InputError(`word ${unknown + 1} of the recovery phrase is misspelled`);
  if (!Mnemonic.isValidMnemonic(words.join(" "))) {
    throw new InputError("the recovery phrase has a wrong word, or its words are in the wrong order");
  }
  return recoverable(HDNodeWallet.fromPhrase(words.join(" ")));
}

/** A recovery file, or its phrase alone as someone types it. */
export const recoveryFormat: FileFormat<Recoverable> = {
  name: "recovery file",
  maxBytes: 64 * KIB,
  parse: parseRecovery,
};
