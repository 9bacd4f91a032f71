import { InputError } from "../engine";

/** Reads `total` entries through a paged view. `offset` counts from 0, and the last page asks for no more than is left. */
export async function readPages<T>(
  total: number,
  pageSize: number,
  readPage: (offset: number, count: number) => Promise<readonly T[]>,
): Promise<T[]> {
  const pages: (readonly T[])[] = [];
  for (let offset = 0; offset < total; offset += pageSize) {
    pages.push(await readPage(offset, Math.min(pageSize, total - offset)));
  }
  return ([] as T[]).concat(...pages);
}

export function checkBatchSize(size: number): void {
  if (!Number.isInteger(size) || size < 1) throw new InputError(`the batch size must be at least 1, not ${size}`);
}

/** Cuts a list into the parts that each go in one transaction. */
export function inBatches<T>(items: readonly T[], size: number): T[][] {
  checkBatchSize(size);
  return Array.from({ length: Math.ceil(items.length / size) }, (_, i) => items.slice(i * size, (i + 1) * size));
}
