import { InputError } from "../../../core/engine";
import { showValue } from "../../../core/formats";
import { type Connection, sendInBatches, type Sent, toSent } from "../../../core/sdk";
import { requireKnownEffects } from "../../../earlier/pepemon";
import { type Design, findNamed } from "../engine";
import { checkNewDesigns } from "../formats/card-set";
import { readCatalogue } from "./catalogue";
import { catalogueContract } from "./contracts";
import { designToStruct } from "./designs";

const DESIGNS_PER_TRANSACTION = 50;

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
