import { isKeystoreJson, type Signer, Wallet } from "ethers";
import { InputError } from "../engine";
import { type FileFormat, KIB } from "../formats";
import { readUserFile } from "./files";
import type { Host, Terminal } from "./terminal";

const keystoreFormat: FileFormat<string> = {
  name: "keystore",
  maxBytes: 64 * KIB,
  parse(text) {
    if (!isKeystoreJson(text)) throw new InputError("this is not a version 3 keystore");
    return text;
  },
};

// No error here keeps its cause, as the cause may hold the key.
function walletFromKey(key: string): Signer {
  try {
    return new Wallet(`0x${key.trim().replace(/^0x/i, "")}`);
  } catch {
    throw new InputError("FAIRDECK_PRIVATE_KEY is not a private key of 64 hex digits");
  }
}

async function walletFromKeystore(file: string, env: Host["env"], terminal: Terminal): Promise<Signer> {
  const keystore = await readUserFile(file, keystoreFormat);
  const password = env.FAIRDECK_KEYSTORE_PASSWORD ?? (await terminal.askSecret("Keystore password:"));
  terminal.progress("Unlocking the keystore");
  try {
    return await Wallet.fromEncryptedJson(keystore, password ?? "");
  } catch {
    if (password === undefined)
      throw new InputError(`${file} needs its password: type it, or set FAIRDECK_KEYSTORE_PASSWORD`);
    throw new InputError(`${file}: the password is wrong, or the keystore is damaged`);
  }
}

export function hasAccount(env: Host["env"], keystore?: string): boolean {
  return Boolean((keystore ?? env.FAIRDECK_KEYSTORE) || env.FAIRDECK_PRIVATE_KEY);
}

/** A key never comes from an argument, which other users of a machine and the shell's history can see. */
export async function loadSigner(env: Host["env"], terminal: Terminal, keystore?: string): Promise<Signer> {
  const file = keystore ?? env.FAIRDECK_KEYSTORE;
  if (file) return walletFromKeystore(file, env, terminal);
  if (env.FAIRDECK_PRIVATE_KEY) return walletFromKey(env.FAIRDECK_PRIVATE_KEY);
  throw new InputError("this needs an account: set FAIRDECK_PRIVATE_KEY, or give --keystore FILE");
}
