import { hexlify } from "ethers";
import { InputError } from "../../../core/engine";
import { showValue } from "../../../core/formats";
import { type Connection, eventsIn, send, type Sent, toSent } from "../../../core/sdk";
import { type Design, findNamed, MAX_DECK_SIZE, MIN_DECK_SIZE } from "../engine";
import { checkNewDesigns } from "../formats/card-set";
import { formatsContract } from "./contracts";
import { type DeckFormat, formatLimits, OPEN_FORMAT_ID, readFormats } from "./formats";
import { isListed } from "./new-designs";

/** A format that `addFormat` has added or found. */
export interface AddedFormat {
  formatId: number;
  /** Null if the deployment already had an identical format. */
  transaction: Sent | null;
}

/** Refuses a format in which no deck is legal. The contract would accept it, and it could never be removed. */
function requireLegalDeck(designs: readonly Design[]): void {
  if (!designs.some((design) => "pepemon" in design)) throw new InputError("the format has no Pepemon for a deck");
  const copies = designs.reduce(
    (sum, design) => sum + ("action" in design ? (design.maxCopies ?? MAX_DECK_SIZE) : 0),
    0,
  );
  if (copies < MIN_DECK_SIZE) {
    throw new InputError(`the format allows ${copies} action cards, and a deck needs ${MIN_DECK_SIZE}`);
  }
}

/**
 * The id of an identical format, if `formats` has one. It refuses a format that cannot be added.
 * @param catalogue Has all of `designs`.
 */
export function findFormat(
  formats: readonly DeckFormat[],
  name: string,
  designs: readonly Design[],
  catalogue: readonly Design[],
): number | undefined {
  if (/^\d+$/.test(name.trim())) throw new InputError(`the name ${showValue(name)} would be taken for a format's id`);
  checkNewDesigns(designs);
  requireLegalDeck(designs);
  const missing = designs.find((design) => !isListed(catalogue, design));
  if (missing) throw new InputError(`the catalogue has no design ${showValue(missing.name)}: add the designs first`);

  const namesake = findNamed(formats, name);
  if (namesake === undefined) return undefined;
  if (hexlify(formatLimits(namesake.designs, catalogue)) === hexlify(formatLimits(designs, catalogue)))
    return namesake.id;
  throw new InputError(
    `format ${namesake.id} is named ${showValue(namesake.name)}, and can never change: choose another name`,
  );
}

/**
 * Adds a format for good, as the catalogue's owner. It allows `designs`, which the catalogue must have, each up to its
 * `maxCopies`. It can safely be run again.
 */
export async function addFormat(
  connection: Connection,
  name: string,
  designs: readonly Design[],
): Promise<AddedFormat> {
  const formats = await readFormats(connection);
  const catalogue = formats[OPEN_FORMAT_ID].designs;
  const found = findFormat(formats, name, designs, catalogue);
  if (found !== undefined) return { formatId: found, transaction: null };

  const limits = formatLimits(designs, catalogue);
  const contract = formatsContract(connection);
  const receipt = await send(
    connection,
    `Adding the format ${name}`,
    contract.addFormat.populateTransaction(name, limits),
  );
  const [{ formatId }] = eventsIn(receipt, contract, "FormatAdded");
  return { formatId: Number(formatId), transaction: toSent(receipt) };
}
