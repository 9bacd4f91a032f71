import { stat } from "node:fs/promises";
import { z } from "zod";
import { InputError } from "../engine";
import { type FileFormat, toJson } from "../formats";
import { fileProblem, readUserFile, replaceFile, withHome } from "../ops/files";

export { readUserFile };

/** Whether `file` can be overwritten safely: it is absent, empty, or a file of this format that `isReplaceable` accepts. */
export async function canReplace<T>(
  file: string,
  format: FileFormat<T>,
  isReplaceable: (found: T) => boolean,
): Promise<boolean> {
  const found = await stat(file).catch(() => undefined);
  if (found === undefined) return true;
  return found.isFile() && (found.size === 0 || readUserFile(file, format).then(isReplaceable, () => false));
}

export async function writeTextFile(file: string, text: string, mode?: number): Promise<void> {
  try {
    await replaceFile(file, text, mode);
  } catch (cause) {
    throw new InputError(`cannot write ${file}: ${fileProblem(cause)}`, { cause });
  }
}

export async function writeJsonFile(file: string, value: unknown): Promise<void> {
  await writeTextFile(file, `${toJson(value)}\n`);
}

/** An option that names a file to write. A folder is refused now, rather than after the work is done. */
export const outputFileSchema = z
  .string()
  .regex(/[^/\\]$/, { error: "must name a file" })
  .overwrite(withHome);
