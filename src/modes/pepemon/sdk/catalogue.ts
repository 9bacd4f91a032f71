import { InputError } from "../../../core/engine";
import { showValue } from "../../../core/formats";
import { type Connection, pagesOf, readPages, sendInBatches, type Sent, toSent } from "../../../core/sdk";
import { requireKnownEffects } from "../../../earlier/pepemon";
import { type Design, findNamed } from "../engine";
import { checkNewDesigns } from "../formats/card-set";
import { catalogueContract } from "./contracts";
import { designFromStruct, designToStruct } from "./designs";

const DESIGNS_PER_PAGE = 200;
const DESIGNS_PER_TRANSACTION = 50;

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

/** The designs that were new to the catalogue, with their ids. */
export interface AddedDesigns {
  added: { designId: number; name: string }[];
  transactions: Sent[];
}

/** Whether the catalogue has a design. It refuses one whose name is that of another. */
export function isListed(listed: readonly Design[], design: Design): boolean {
  const namesake = findNamed(listed, design.name);
  if (namesake === undefined) return false;
  if (JSON.stringify(designToStruct(namesake)) === JSON.stringify(designToStruct(design))) return true;
  throw new InputError(`the catalogue has another design named ${showValue(namesake.name)}, which can never change`);
}

/** Adds designs as the catalogue's owner. It skips those that are there already, so it can safely be run again. */
export async function addDesigns(connection: Connection, designs: readonly Design[]): Promise<AddedDesigns> {
  checkNewDesigns(designs);
  const listed = await readCatalogue(connection);
  const missing = designs.filter((design) => !isListed(listed, design));
  await requireKnownEffects(connection, missing);

  const receipts = await sendInBatches(connection, missing.map(designToStruct), {
    batchSize: DESIGNS_PER_TRANSACTION,
    step: (batch, done) => `Adding designs ${done + 1} to ${done + batch.length} of ${missing.length}`,
    call: (batch) => catalogueContract(connection).addDesigns.populateTransaction(batch),
  });
  const transactions = receipts.map(toSent);
  return { added: missing.map(({ name }, index) => ({ designId: listed.length + index + 1, name })), transactions };
}
