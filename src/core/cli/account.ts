import { isKeystoreJson, type Signer, Wallet } from "ethers";
import { InputError } from "../engine";
import { type FileFormat, KIB } from "../formats";
import { type Recoverable, recoveryFormat } from "../formats/recovery";
import { fileIn, strayVariables, unwrapped } from "./environment";
import { readUserFile } from "./files";
import type { Host, Terminal } from "./terminal";

const RECOVERY_TEXT = /^\s*(#|(\d+[.)]?\s*)?[a-z]+[\s,]+(\d+[.)]?\s*)?[a-z]+[\s,])/i;

/** Parses to the text of a keystore, or to a guest's account if the file is a recovery file. */
const keystoreFormat: FileFormat<string | Recoverable> = {
  name: "keystore",
  maxBytes: 64 * KIB,
  parse(text) {
    if (RECOVERY_TEXT.test(text)) return recoveryFormat.parse(text);
    if (!isKeystoreJson(text)) throw new InputError("this is not a version 3 keystore");
    return text;
  },
};

function whyNoKey(text: string): string {
  const digits = text.replace(/^0x/i, "");
  if (/^[a-z]+(\s+[a-z]+){11,}$/i.test(text))
    return "it looks like a recovery phrase, which `fairdeck account import` turns into a keystore";
  if (/^\{|\.json$/i.test(text)) return "it looks like a keystore, whose path belongs in FAIRDECK_KEYSTORE";
  if (/^(\$|%\w+%$)/.test(text)) return "it names another variable, which nothing has expanded";
  if (!/^[0-9a-f]*$/i.test(digits)) return "it has other characters";
  if (digits.length === 40) return "it looks like an address";
  return digits.length === 64 ? "it is outside the range of keys" : `it has ${digits.length}`;
}

// No error here keeps its cause, as the cause may hold the key.
function walletFromKey(key: string): Signer {
  try {
    return new Wallet(`0x${key.replace(/^0x/i, "")}`);
  } catch {
    throw new InputError(`FAIRDECK_PRIVATE_KEY is not a private key of 64 hex digits: ${whyNoKey(key)}`);
  }
}

async function walletFromKeystore(file: string, env: Host["env"], terminal: Terminal): Promise<Signer> {
  const keystore = await readUserFile(file, keystoreFormat);
  if (typeof keystore !== "string") return new Wallet(keystore.privateKey);
  const password = env.FAIRDECK_KEYSTORE_PASSWORD ?? (await terminal.askSecret("Keystore password:"));
  terminal.progress("Unlocking the keystore");
  for (const candidate of new Set([password ?? "", unwrapped(password ?? "")])) {
    const wallet = await Wallet.fromEncryptedJson(keystore, candidate).catch(() => undefined);
    if (wallet !== undefined) return wallet;
  }
  if (!password) throw new InputError(`${file} needs its password: type it, or set FAIRDECK_KEYSTORE_PASSWORD`);
  throw new InputError(`${file}: the password is wrong, or the keystore is damaged`);
}

export function hasAccount(env: Host["env"], keystore?: string): boolean {
  return Boolean((keystore ?? env.FAIRDECK_KEYSTORE) || env.FAIRDECK_PRIVATE_KEY);
}

/** Loads the user's key. It is never taken from an argument, which the shell's history and other users could see. */
export async function loadSigner(env: Host["env"], terminal: Terminal, keystore?: string): Promise<Signer> {
  const file = keystore ?? fileIn(env, "FAIRDECK_KEYSTORE");
  if (file) return walletFromKeystore(file, env, terminal);
  if (env.FAIRDECK_PRIVATE_KEY) return walletFromKey(env.FAIRDECK_PRIVATE_KEY);
  throw new InputError(
    `this needs an account: set FAIRDECK_PRIVATE_KEY, or give --keystore FILE${strayVariables(env)}`,
  );
}
