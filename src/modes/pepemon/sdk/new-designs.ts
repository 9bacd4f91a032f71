import { InputError } from "../../../core/engine";
import { showValue, type SubjectImage, subjectImages } from "../../../core/formats";
import { addressesOf, type Connection, sendInBatches, type Sent, toSent } from "../../../core/sdk";
import { addImages, describeImages } from "../../../core/sdk/artwork";
import { requireKnownEffects } from "../../../earlier/pepemon";
import { type Design, findNamed } from "../engine";
import { checkNewDesigns, type IllustratedDesign } from "../formats/card-set";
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

/** `CustomPepemonRenderer` finds a design's image by the design's name. */
export function imagesOfDesigns(designs: readonly IllustratedDesign[]): SubjectImage[] {
  return subjectImages(designs.map(({ name, image }) => [`design:${name}`, image]));
}

const artOf = (connection: Connection) => ({ game: "Pepemon", renderer: addressesOf(connection, "pepemon").renderer });

/** The images that `addDesigns` would fix for good, in words. It refuses images that the deployment cannot take. */
export function describeNewImages(connection: Connection, designs: readonly IllustratedDesign[]): Promise<string[]> {
  return describeImages(connection, artOf(connection), imagesOfDesigns(designs));
}

/**
 * Adds designs and their images as the catalogue's owner. It skips what is there already, so it can safely be run again.
 * `loadSetImages` reads the images' files.
 */
export async function addDesigns(connection: Connection, designs: readonly IllustratedDesign[]): Promise<AddedDesigns> {
  checkNewDesigns(designs);
  const listed = await readCatalogue(connection);
  const missing = designs.filter((design) => !isListed(listed, design));
  await requireKnownEffects(connection, missing);

  // Images come first, so that no card is ever seen without its own.
  const forImages = await addImages(connection, artOf(connection), imagesOfDesigns(designs));
  const receipts = await sendInBatches(connection, missing.map(designToStruct), {
    batchSize: DESIGNS_PER_TRANSACTION,
    step: (batch, done) => `Adding designs ${done + 1} to ${done + batch.length} of ${missing.length}`,
    call: (batch) => catalogueContract(connection).addDesigns.populateTransaction(batch),
  });
  const transactions = [...forImages, ...receipts.map(toSent)];
  return { added: missing.map(({ name }, index) => ({ designId: listed.length + index + 1, name })), transactions };
}
