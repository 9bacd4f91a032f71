import { DAY } from "../../../core/formats";
import type { ModeJobs, Pass } from "../../../core/ops/keeper/jobs";
import { chanceOf, countOf, forGame, showNumber } from "../../../core/sdk";
import { type LeagueSeason, readLeagueFees, readLeagueSchedule, readLeagueSeason } from "../sdk";

/**
 * The gas to settle one 20-turn battle under the Amsterdam rules, which cost more than Osaka's, without and with
 * verifying a drand beacon.
 */
const SETTLING_GAS = { plain: 400_000, withBeacon: 700_000 };

function dailyBattlesOf({ start, end, battleCount }: LeagueSeason, now: number): number {
  // At least one day, so that a busy first hour is not extrapolated to a whole day.
  return Math.round(battleCount / Math.max(1, (Math.min(now, end) - start) / DAY));
}

/** A season's first hours say little about its pace, so the season before it counts until a day has passed. */
async function expectDailyBattles({ connection, head: { timestamp: now } }: Pass): Promise<number> {
  const season = await readLeagueSeason(connection);
  const pace = dailyBattlesOf(season, now);
  if (now - season.start >= DAY) return pace;
  const { currentId, previousId } = await readLeagueSchedule(connection);
  const idBefore = season.id === currentId ? previousId : currentId;
  return idBefore === null ? pace : Math.max(pace, dailyBattlesOf(await readLeagueSeason(connection, idBefore), now));
}

export const readLeagueHealth: ModeJobs["readHealth"] = async ({ connection, head }) => {
  const season = await readLeagueSeason(connection);
  const battlesPerDay = dailyBattlesOf(season, head.timestamp);
  const played = `${countOf(season.battleCount, "battle")} by ${countOf(season.playerCount, "player")}`;
  return { facts: [`League season ${season.id}: ${played}, about ${showNumber(battlesPerDay)} a day.`], findings: [] };
};

export const readLeagueUpkeep: ModeJobs["readUpkeep"] = async (pass) => {
  const battlesPerDay = await expectDailyBattles(pass);
  const { entryFee, potFee } = await readLeagueFees(pass.connection);
  const { usesRelays } = chanceOf(forGame(pass.connection, "pepemon").deployment);
  return {
    gas: battlesPerDay * SETTLING_GAS[usesRelays ? "withBeacon" : "plain"],
    rewards: BigInt(battlesPerDay) * (entryFee - potFee),
  };
};
