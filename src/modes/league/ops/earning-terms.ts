import { type NetworkSettings, parseAmount } from "../../../core/formats";
import type { EarningTerms } from "../engine";

/** Unless the settings say otherwise, a day's coins buy so many commons in kits. */
const COMMONS_PER_DAY = 20_000n;
/** And the cap applies on a day with fewer points than this, which is about what a hundred players win. */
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
