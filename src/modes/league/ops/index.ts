import { type NetworkSettings, parseAmount } from "../../../core/formats";
import type { ModeOps } from "../../../core/ops/mode";
import { cardPoolOf } from "../../pepemon/ops/card-pool";
import { MAX_HOUSE, rateHouseDecks } from "../engine";
import { DEFAULT_POT_BPS } from "../formats/mode";
import { houseDeckArguments, seasonStruct } from "../sdk";
import { earningTermsOf } from "./earning-terms";
import { leagueJobs } from "./jobs";
import { leaguePlan } from "./plan";

/**
 * The first season plays the deployment's first format, or else Open. Without Standard's house decks, the starters are
 * used.
 */
function firstHouse(pepemon: NonNullable<NetworkSettings["pepemon"]>) {
  const pool = cardPoolOf(pepemon);
  const format = pool.formats.at(0);
  const { designs, starters } = format ?? pool;
  const house = format?.house ?? rateHouseDecks(starters.slice(0, MAX_HOUSE), designs);
  return { formatId: pool.formats.length > 0 ? 1 : 0, house, designs: pool.designs };
}

export const leagueOps: ModeOps<"league"> = {
  name: "league",
  title: "League",
  plan({ entryFee, potBps = DEFAULT_POT_BPS, seasonSeconds }, { settings }) {
    const { formatId, house, designs } = firstHouse(settings.pepemon as NonNullable<NetworkSettings["pepemon"]>);
    const fee = parseAmount(entryFee, "league.entryFee");
    const terms = {
      ...earningTermsOf(settings),
      entryFee: fee,
      potFee: (fee * BigInt(potBps)) / 10_000n,
      houseDecks: house.map((deck) => houseDeckArguments(deck, designs)),
      firstSeason: seasonStruct({ seasonSeconds, formatId, house: house.map((deck, i) => ({ ...deck, id: i + 1 })) }),
    };
    return Promise.resolve((steps, roles, { pepemon }) => {
      const { formats, arena, coin, shop } = pepemon as Required<NonNullable<typeof pepemon>>;
      return leaguePlan(steps, roles, { ...terms, formats, arena, coin, shop });
    });
  },
  jobs: leagueJobs,
};
