import { stat } from "node:fs/promises";
import { z } from "zod";
import { InputError } from "../engine";
import { type FileFormat, readFormat, toJson } from "../formats";
import { fileProblem, readWithinLimit, replaceFile } from "../ops/files";

export async function readUserFile<T>(file: string, format: FileFormat<T>): Promise<T> {
  let content: Buffer;
  try {
    content = await readWithinLimit(file, format);
  } catch (cause) {
    throw new InputError(`cannot read the ${format.name} ${file}: ${fileProblem(cause)}`, { cause });
  }
  try {
    return readFormat(format, content);
  } catch (cause) {
    throw cause instanceof InputError ? new InputError(`${file}: ${cause.message}`, { cause }) : cause;
  }
}

/** Whether writing `file` would lose nothing: it is absent, empty, or of this format and `isSpare`. */
export async function canReplace<T>(
  file: string,
  format: FileFormat<T>,
  isSpare: (found: T) => boolean,
): Promise<boolean> {
  const found = await stat(file).catch(() => undefined);
  if (found === undefined) return true;
  return found.isFile() && (found.size === 0 || readUserFile(file, format).then(isSpare, () => false));
}

export async function writeJsonFile(file: string, value: unknown): Promise<void> {
  try {
    await replaceFile(file, `${toJson(value)}\n`);
  } catch (cause) {
    throw new InputError(`cannot write ${file}: ${fileProblem(cause)}`, { cause });
  }
}

/** An option that names a file to write. A folder's name would fail only once the work is done. */
export const outputFileSchema = z.string().regex(/[^/\\]$/, { error: "must name a file" });
