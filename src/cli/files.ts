import { createReadStream } from "node:fs";
import { mkdir, rename, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { InputError } from "../engine";
import { type FileFormat, readFormat, toJson } from "../formats";

const REASONS: Partial<Record<string, string>> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
  ENOTDIR: "part of its path is not a folder",
  EEXIST: "part of its path is not a folder",
  ENOSPC: "the disk is full",
};

function reasonOf(error: unknown): string {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return REASONS[code] ?? message;
}

/** Reads one byte past the format's limit at most, so that an endless file is refused at once. */
export async function readUserFile<T>(file: string, format: FileFormat<T>): Promise<T> {
  let content: Buffer;
  try {
    content = Buffer.concat(await createReadStream(file, { end: format.maxBytes }).toArray());
  } catch (cause) {
    throw new InputError(`cannot read the ${format.name} ${file}: ${reasonOf(cause)}`, { cause });
  }
  try {
    return readFormat(format, content);
  } catch (cause) {
    throw cause instanceof InputError ? new InputError(`${file}: ${cause.message}`, { cause }) : cause;
  }
}

/** Replaces a file in one step, so that a crash leaves the old one whole. */
export async function writeJsonFile(file: string, value: unknown): Promise<void> {
  const draft = `${file}.${process.pid}.tmp`;
  try {
    await mkdir(path.dirname(file), { recursive: true });
    await writeFile(draft, `${toJson(value)}\n`);
    await rename(draft, file);
  } catch (cause) {
    await rm(draft, { force: true }).catch(() => undefined);
    throw new InputError(`cannot write ${file}: ${reasonOf(cause)}`, { cause });
  }
}
