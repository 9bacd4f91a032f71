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
