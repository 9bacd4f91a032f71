// An expansion's kits and pack go on sale when its season starts. If that season is cancelled or replaced, their sale
// must move too, or the shop would sell cards that no season allows.
import { accountOf, type Connection } from "../../../core/sdk";
import { type ComingSale, readComingSales, shopContract, showSales } from "../../pepemon/sdk";

export interface SeasonSales {
  /** The sales that would have begun with the dropped season. */
  toWithhold: ComingSale[];
  /** Those of `toWithhold` that are legal in the added season. They go on sale when it starts. */
  toMove: ComingSale[];
  /** The sales that were withheld before, and that are legal in the added season. */
  toRestore: ComingSale[];
  /** Sentences that describe these changes to the owner. */
  terms: string[];
}

/**
 * Which sales a change of seasons affects. The lists are empty if the signer does not own the shop.
 * @param dropped The planned season that is to be cancelled or replaced.
 * @param added The season that is to be added.
 */
export async function planSeasonSales(
  connection: Connection,
  dropped?: { start: number },
  added?: { start: number; formatId: number },
): Promise<SeasonSales> {
  const isForAdded = ({ formatIds }: ComingSale) => added !== undefined && formatIds.includes(added.formatId);
  const keepsItsDate = (sale: ComingSale) => isForAdded(sale) && sale.saleStart === added?.start;
  const coming = (await readComingSales(connection)).filter((sale) => !keepsItsDate(sale));
  const toWithhold = coming.filter(({ saleStart }) => saleStart === dropped?.start);
  const toRestore = coming.filter((sale) => sale.saleStart === null && isForAdded(sale));
  const all = [...toWithhold, ...toRestore];
  if (all.length > 0 && (await shopContract(connection).owner()) !== (await accountOf(connection))) {
    const term = `Only the shop's owner can move the sale of ${showSales(all)}, with \`fairdeck shop reschedule\`.`;
    return { toWithhold: [], toMove: [], toRestore: [], terms: [term] };
  }
  const [staysOut, goesOnSale] = [all.filter((sale) => !isForAdded(sale)), all.filter(isForAdded)];
  const terms = [
    ...(staysOut.length > 0
      ? [`This withholds ${showSales(staysOut)}, whose sale would have begun with that season.`]
      : []),
    ...(goesOnSale.length > 0 ? [`The sale of ${showSales(goesOnSale)} begins when the new season starts.`] : []),
  ];
  return { toWithhold, toMove: toWithhold.filter(isForAdded), toRestore, terms };
}
