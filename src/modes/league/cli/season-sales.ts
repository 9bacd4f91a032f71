// An expansion's kits and pack go on sale when its season starts. If that season is cancelled or replaced, they follow it.
import { accountOf, type Connection } from "../../../core/sdk";
import { type ComingSale, readComingSales, shopContract, showSales } from "../../pepemon/sdk";

export interface SeasonSales {
  /** To do before the season is changed, so that a run which stops leaves nothing on sale that is not legal. */
  toWithhold: ComingSale[];
  /** To put on sale from the start of the new season, once that is added. */
  toSchedule: ComingSale[];
  terms: string[];
}

/**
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
  const toSchedule = coming.filter(
    (sale) => (sale.saleStart === null || toWithhold.includes(sale)) && isForAdded(sale),
  );
  const all = [...new Set([...toWithhold, ...toSchedule])];
  if (all.length > 0 && (await shopContract(connection).owner()) !== (await accountOf(connection))) {
    const term = `Only the shop's owner can move the sale of ${showSales(all)}, with \`fairdeck shop reschedule\`.`;
    return { toWithhold: [], toSchedule: [], terms: [term] };
  }
  const staysOut = toWithhold.filter((sale) => !toSchedule.includes(sale));
  const terms = [
    ...(staysOut.length > 0
      ? [`This withholds ${showSales(staysOut)}, whose sale would have begun with that season.`]
      : []),
    ...(toSchedule.length > 0 ? [`The sale of ${showSales(toSchedule)} begins when the new season starts.`] : []),
  ];
  return { toWithhold, toSchedule, terms };
}
