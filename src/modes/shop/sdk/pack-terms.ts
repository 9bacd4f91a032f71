import { InputError } from "../../../core/engine";
import { showValue } from "../../../core/formats";
import { type Connection, listOf, readHeader, send, type Sent, toSent } from "../../../core/sdk";
import { unlessMissing } from "../../../earlier/missing-functions";
import { earlierShop } from "../../../earlier/shop";
import { byRarity, RARITIES } from "../../pepemon/engine";
import { WITHHELD } from "../../pepemon/formats/withheld";
import {
  type DeckFormat,
  OPEN_FORMAT_ID,
  readCatalogue,
  readDeckFormat,
  readFormats,
  readSeasonFormat,
  shopContract,
  type ShopPrice,
  toPrice,
} from "../../pepemon/sdk";
import { chooseFixedCommons, type PackOdds, type PackPool, packPool } from "../engine";

/** What a format's pack costs, and what it can hold. `packChances` gives its true odds. */
export interface PackTerms {
  /** A shop of release 0.2.0 or 0.3.0 has one pack, which counts as Open's. */
  formatId: number;
  formatName: string;
  price: ShopPrice;
  odds: PackOdds;
  /** Whether its last drawn card is always a rare or better. Only in the shop of an earlier release is it not. */
  hasRare: boolean;
  /** The designs that a pack which is bought now can draw. */
  pool: PackPool;
  /** The designs that every such pack gives, and all that an expired one gives. */
  fixedCommons: number[];
  /** The Unix time from which it is sold, or 0 if it always was. */
  saleStart: number;
}

export async function readPackOdds(connection: Connection): Promise<PackOdds> {
  const odds = await shopContract(connection).odds();
  return byRarity((_, index) => Number(odds[index]));
}

/** The commons are empty if the format has no pack. */
export async function readPackOffer(connection: Connection, formatId: number) {
  const earlier = await earlierShop(connection);
  const { fixedCommons, saleStart } = earlier
    ? { fixedCommons: (await earlier.fixedCommons()) as bigint[], saleStart: 0n }
    : await shopContract(connection).packOffer(formatId);
  return { fixedCommons: Array.from(fixedCommons, Number), saleStart: Number(saleStart) };
}

/** The pack of every format that has one, by format id. It includes those whose `saleStart` is still to come, but no withheld one. */
export async function readAllPackTerms(connection: Connection): Promise<PackTerms[]> {
  const [price, odds] = await Promise.all([shopContract(connection).packPrice(), readPackOdds(connection)]);
  const hasRare = (await earlierShop(connection)) === undefined;
  const termsOf = async (formatId: number, formatName: string, pool: PackPool): Promise<PackTerms> => {
    return {
      formatId,
      formatName,
      price: toPrice(price),
      odds,
      hasRare,
      pool,
      ...(await readPackOffer(connection, formatId)),
    };
  };
  if (!hasRare) {
    const rarities = (await readCatalogue(connection)).map(({ rarity }) => rarity);
    return [await termsOf(OPEN_FORMAT_ID, "Open", packPool(rarities))];
  }
  const poolOf = ({ designs }: DeckFormat) =>
    byRarity((rarity) => designs.filter((design) => design.rarity === rarity).map(({ designId }) => designId));
  const all = (await readFormats(connection)).map((format) => termsOf(format.id, format.name, poolOf(format)));
  return (await Promise.all(all)).filter(
    ({ fixedCommons, saleStart }) => fixedCommons.length > 0 && saleStart !== WITHHELD,
  );
}

async function usualPack(connection: Connection, packs: PackTerms[]): Promise<PackTerms | undefined> {
  if (packs.length <= 1) return packs.at(0);
  const [season, { timestamp }] = await Promise.all([readSeasonFormat(connection), readHeader(connection, "latest")]);
  const onSale = packs.filter(({ saleStart }) => saleStart <= timestamp);
  return onSale.find(({ formatId }) => formatId === season.id) ?? onSale.at(-1) ?? packs[0];
}

/**
 * The pack of a format, given by id or name. Without one, it is the pack of the current season's format, or else the
 * newest on sale.
 */
export async function readPackTerms(connection: Connection, format?: number | string): Promise<PackTerms> {
  const packs = await readAllPackTerms(connection);
  const id = typeof format === "string" ? (await readDeckFormat(connection, format)).id : format;
  const found = id === undefined ? await usualPack(connection, packs) : packs.find(({ formatId }) => formatId === id);
  if (found !== undefined) return found;
  if (packs.length === 0) throw new InputError("the shop sells no packs");
  const names = listOf(packs.map(({ formatName }) => formatName));
  throw new InputError(`the shop has no pack for the format ${showValue(format)}; it has packs for ${names}`);
}

/** The wei that a buyer adds for each pack, and that whoever opens it gets. A shop of release 0.2.0 has none. */
export async function readPackFee(connection: Connection): Promise<bigint> {
  return (await unlessMissing(shopContract(connection).PACK_FEE())) ?? 0n;
}

/** The fixed commons of a format's pack. It refuses a format that can have no pack. */
export async function planPack(connection: Connection, { name, designs }: Omit<DeckFormat, "id">): Promise<number[]> {
  const fixedCommons = chooseFixedCommons(designs);
  if (fixedCommons.length === 0) throw new InputError(`${name} has no common action card, and every pack holds some`);
  const odds = await readPackOdds(connection);
  const lacking = RARITIES.find((rarity) => odds[rarity] > 0 && designs.every((design) => design.rarity !== rarity));
  if (lacking) throw new InputError(`${name} has no ${lacking} card, and the shop's packs can draw one`);
  return fixedCommons;
}

/**
 * Puts a format's pack on sale for good, as the shop's owner: at once, or from the Unix time `saleStart`. It has the
 * shop's price and odds, and the fixed commons that `chooseFixedCommons` picks.
 */
export async function addPack(
  connection: Connection,
  format: DeckFormat,
  { saleStart = 0 }: { saleStart?: number } = {},
): Promise<Sent> {
  if (await earlierShop(connection)) throw new InputError("this shop is of an earlier release, and has only one pack");
  const fixedCommons = await planPack(connection, format);
  const call = shopContract(connection).addPack.populateTransaction(format.id, fixedCommons, saleStart);
  return toSent(await send(connection, `Adding the ${format.name} pack`, call));
}
