import { createReadStream } from "node:fs";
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
export async function readWithinLimit(file: string, { maxBytes }: FileFormat<unknown>): Promise<Buffer> {
  return Buffer.concat(await createReadStream(file, { end: maxBytes }).toArray());
}

async function writeToDisk(file: string, text: string): Promise<void> {
  const handle = await open(file, "w");
  try {
    await handle.writeFile(text);
    await handle.sync();
  } finally {
    await handle.close();
  }
}

/** A crash leaves the old file or the new one, never a part. A link stays, and its target is replaced. */
export async function replaceFile(file: string, text: string): Promise<void> {
  const target = await realpath(file).catch(() => file);
  const draft = `${target}.${process.pid}.tmp`;
  try {
    await mkdir(path.dirname(target), { recursive: true });
    await writeToDisk(draft, text);
    await rename(draft, target);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    throw error;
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

/** A shell expands no "~" in quotes, or in `--keystore=~/key.json`. */
export function withHome(file: string): string {
  return /^~[/\\]/.test(file) ? path.join(homedir(), file.slice(2)) : file;
}
