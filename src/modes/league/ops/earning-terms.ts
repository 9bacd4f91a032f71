import { type NetworkSettings, parseAmount } from "../../../core/formats";
import type { EarningTerms } from "../engine";

/** By default, one day's coins equal the kit price of this many commons. */
const COMMONS_PER_DAY = 20_000n;
/**
 * By default, the cap for each point applies on days with fewer points than this. A hundred players win about this
 * many.
 */
export const QUIET_DAY_POINTS = 50_000;

export function earningTermsOf({ league, pepemon }: NetworkSettings): EarningTerms {
  const common = parseAmount(pepemon?.commonPrice.coin as string, "pepemon.commonPrice.coin");
  const given = (field: keyof EarningTerms) => {
    const text = league?.[field];
    return text === undefined ? undefined : parseAmount(text, `league.${field}`);
  };
  const coinsPerDay = given("coinsPerDay") ?? COMMONS_PER_DAY * common;
  return { coinsPerDay, maxCoinsPerPoint: given("maxCoinsPerPoint") ?? coinsPerDay / BigInt(QUIET_DAY_POINTS) };
}
