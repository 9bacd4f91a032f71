import { InputError } from "../../../core/engine";
import { type Connection, pagesOf, readPages } from "../../../core/sdk";
import type { Design } from "../engine";
import { catalogueContract } from "./contracts";
import { designFromStruct } from "./designs";

const DESIGNS_PER_PAGE = 200;

/** All designs, or the first `count`. Design id n is at index n − 1. */
export async function readCatalogue(connection: Connection, count?: number): Promise<Design[]> {
  const catalogue = catalogueContract(connection);
  const total = count ?? Number(await catalogue.designCount());
  const structs = await readPages(total, DESIGNS_PER_PAGE, (offset, size) => catalogue.designs(offset + 1, size));
  return structs.map(designFromStruct);
}

/** Some designs by id, from only the pages that have them. */
export async function readDesigns(
  connection: Connection,
  designIds: readonly number[],
): Promise<Record<number, Design>> {
  const found: Record<number, Design> = {};
  const wanted = [...new Set(designIds)].sort((a, b) => a - b);
  const first = Math.max(1, wanted[0]);
  for (const { offset, count } of pagesOf(wanted[wanted.length - 1] - first + 1, DESIGNS_PER_PAGE)) {
    const ids = wanted.filter((id) => id >= first + offset && id < first + offset + count);
    if (ids.length === 0) continue;
    const page = await catalogueContract(connection).designs(ids[0], ids[ids.length - 1] - ids[0] + 1);
    for (const id of ids.filter((one) => one - ids[0] < page.length)) found[id] = designFromStruct(page[id - ids[0]]);
  }
  const missing = wanted.find((id) => !(id in found));
  if (missing !== undefined) throw new InputError(`the catalogue has no design ${missing}`);
  return found;
}
