import { InputError } from "../../engine";
import { type Design, findNamed } from "../../engine/pepemon";
import { showValue } from "../../formats";
import { checkNewDesigns } from "../../formats/pepemon/card-set";
import type { Connection } from "../connection";
import { inBatches, readPages } from "../paging";
import { send, type Sent, toSent } from "../transactions";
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

/** Some designs by id, in as few pages as cover them. */
export async function readDesigns(
  connection: Connection,
  designIds: readonly number[],
): Promise<Record<number, Design>> {
  const found: Record<number, Design> = {};
  const wanted = [...new Set(designIds)].sort((a, b) => a - b);
  while (wanted.length > 0) {
    const from = wanted[0];
    const ids = wanted.splice(0, wanted.findLastIndex((id) => id < from + DESIGNS_PER_PAGE) + 1);
    const page = await catalogueContract(connection).designs(from, ids[ids.length - 1] - from + 1);
    for (const id of ids) {
      if (id < 1 || id - from >= page.length) throw new InputError(`the catalogue has no design ${id}`);
      found[id] = designFromStruct(page[id - from]);
    }
  }
  return found;
}

export interface AddedDesigns {
  added: { designId: number; name: string }[];
  transactions: Sent[];
}

function isListed(listed: readonly Design[], design: Design): boolean {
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

  const transactions: Sent[] = [];
  for (const [index, batch] of inBatches(missing.map(designToStruct), DESIGNS_PER_TRANSACTION).entries()) {
    const done = index * DESIGNS_PER_TRANSACTION;
    const step = `Adding designs ${done + 1} to ${done + batch.length} of ${missing.length}`;
    transactions.push(toSent(await send(connection, step, () => catalogueContract(connection).addDesigns(batch))));
  }
  return { added: missing.map(({ name }, index) => ({ designId: listed.length + index + 1, name })), transactions };
}
