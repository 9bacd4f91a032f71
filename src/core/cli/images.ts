// Hosted images are kept beside the deployment's record, so that `fairdeck site` finds those of every set and drop.
import { readdir, readFile } from "node:fs/promises";
import path from "node:path";
import { InputError } from "../engine";
import { IMAGE_FILE_ENDING, imagesFolderOf } from "../formats";
import { fileProblem, replaceFile } from "../ops/files";
import { type ImageFile, readImageFile } from "../ops/images";
import type { Context } from "./context";
import { countOf, listOf } from "./layout";

type NamedImage = Omit<ImageFile, "url">;

export async function writeImages(folder: string, files: readonly NamedImage[]): Promise<void> {
  for (const { name, bytes } of files) {
    await replaceFile(path.join(folder, name), bytes).catch((cause: unknown) => {
      throw new InputError(`cannot write ${path.join(folder, name)}: ${fileProblem(cause)}`, { cause });
    });
  }
}

/** Reads the images that are stored beside a record. Each is checked again, since it is about to be published. */
export async function readKeptImages(recordFile: string): Promise<NamedImage[]> {
  const folder = imagesFolderOf(recordFile);
  const names = await readdir(folder).catch((): string[] => []);
  const kept: NamedImage[] = [];
  for (const name of names.filter((one) => IMAGE_FILE_ENDING.test(one) && !one.startsWith("."))) {
    kept.push({ name, bytes: await readImageFile(path.join(folder, name)) });
  }
  return kept;
}

/** What the operator has to do for marketplaces to show these files. */
export function hostingAdvice(recordFile: string, files: readonly ImageFile[]): string[] {
  const bases = [...new Set(files.map(({ url }) => url.replace(/[^/]*$/, "")))];
  if (bases.length === 0) return [];
  return [
    `Host ${countOf(files.length, "image")}, unchanged, under ${listOf(bases)}. ` +
      `\`fairdeck site\` takes its copies from ${imagesFolderOf(recordFile)}.`,
  ];
}

/** Runs `work`, which puts these images' hashes on chain, and then stores their files beside the record. */
export async function keepingImages<T>(
  context: Context,
  files: readonly ImageFile[],
  work: () => Promise<T>,
): Promise<T> {
  const folder = imagesFolderOf(context.recordFile());
  for (const { name, bytes } of files) {
    const kept = await readFile(path.join(folder, name)).catch(() => undefined);
    if (kept === undefined || kept.equals(bytes)) continue;
    throw new InputError(`${path.join(folder, name)} is another image, which earlier cards use; rename the new file`);
  }
  const result = await work();
  await writeImages(folder, files);
  context.warn(...hostingAdvice(context.recordFile(), files));
  return result;
}
