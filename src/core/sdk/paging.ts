/** A part of a list. `offset` counts from 0. */
export interface Page {
  offset: number;
  count: number;
}

/** The pages that cover `total` entries. The last asks for no more than is left. */
export function* pagesOf(total: number, pageSize: number, order: "oldest" | "newest" = "oldest"): Generator<Page> {
  for (let done = 0; done < total; done += pageSize) {
    const count = Math.min(pageSize, total - done);
    yield { offset: order === "oldest" ? done : total - done - count, count };
  }
}

/** Reads `total` entries through a paged view. */
export async function readPages<T>(
  total: number,
  pageSize: number,
  readPage: (offset: number, count: number) => Promise<readonly T[]>,
): Promise<T[]> {
  const pages: (readonly T[])[] = [];
  for (const { offset, count } of pagesOf(total, pageSize)) pages.push(await readPage(offset, count));
  return ([] as T[]).concat(...pages);
}
