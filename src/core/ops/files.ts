import { createReadStream, existsSync } from "node:fs";
import { mkdir, open, realpath, rename, rm } from "node:fs/promises";
import { homedir } from "node:os";
import path from "node:path";
import { InputError } from "../engine";
import { type FileFormat, readFormat } from "../formats";

const PROBLEMS: Partial<Record<string, string>> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
  ENOTDIR: "part of its path is not a folder",
  EEXIST: "part of its path is not a folder",
  ENOSPC: "the disk is full",
};

export const codeOf = (error: unknown) => (error as NodeJS.ErrnoException).code;

/** Why a file could not be read or written, in plain words. */
export function fileProblem(error: unknown): string {
  return PROBLEMS[codeOf(error) ?? ""] ?? (error as Error).message;
}

/** Reads one byte past the format's limit at most, so that an endless file is refused at once. */
export async function readWithinLimit(file: string, { maxBytes }: { maxBytes: number }): Promise<Buffer> {
  return Buffer.concat(await createReadStream(file, { end: maxBytes }).toArray());
}

/** For a file that holds keys: only its owner may read it. */
export const PRIVATE = 0o600;

async function writeToDisk(file: string, text: string | Uint8Array, flags: string, mode?: number): Promise<void> {
  await mkdir(path.dirname(file), { recursive: true });
  const handle = await open(file, flags, mode);
  try {
    await handle.writeFile(text);
    await handle.sync();
  } finally {
    await handle.close();
  }
}

/** Replaces a file atomically, so a crash never leaves half of one. For a symbolic link, it replaces the target. */
export async function replaceFile(file: string, text: string | Uint8Array, mode?: number): Promise<void> {
  const target = await realpath(file).catch(() => file);
  const draft = `${target}.${process.pid}.tmp`;
  try {
    await writeToDisk(draft, text, "w", mode);
    await rename(draft, target);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    throw error;
  }
}

/** Writes a new file that holds keys. It never replaces one, even if two programs try at once. */
export async function createPrivateFile(file: string, text: string): Promise<void> {
  try {
    await writeToDisk(file, text, "wx", PRIVATE);
  } catch (cause) {
    const problem = existsSync(file) && codeOf(cause) === "EEXIST" ? "it exists already" : fileProblem(cause);
    throw new InputError(`cannot write ${file}: ${problem}`, { cause });
  }
}

export async function readUserFile<T>(file: string, format: FileFormat<T>): Promise<T> {
  let content: Buffer;
  try {
    content = await readWithinLimit(withHome(file), format);
  } catch (cause) {
    throw new InputError(`cannot read the ${format.name} ${file}: ${fileProblem(cause)}`, { cause });
  }
  try {
    return readFormat(format, content);
  } catch (cause) {
    throw cause instanceof InputError ? new InputError(`${file}: ${cause.message}`, { cause }) : cause;
  }
}

/** Expands a leading "~", which a shell does not do inside quotes or in `--keystore=~/key.json`. */
export function withHome(file: string): string {
  return /^~[/\\]/.test(file) ? path.join(homedir(), file.slice(2)) : file;
}
