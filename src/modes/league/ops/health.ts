import { DAY } from "../../../core/formats";
import type { ModeJobs, Pass } from "../../../core/ops/keeper/jobs";
import { chanceOf, countOf, forGame, showNumber } from "../../../core/sdk";
import { readLeagueFees, readLeagueSeason } from "../sdk";

/**
 * The gas to settle one 20-turn battle under the Amsterdam rules, which cost more than Osaka's, without and with
 * verifying a drand beacon.
 */
const SETTLING_GAS = { plain: 400_000, withBeacon: 700_000 };

async function readPace({ connection, head }: Pass) {
  const season = await readLeagueSeason(connection);
  // At least one day, so that a busy first hour is not extrapolated to a whole day.
  const days = Math.max(1, (Math.min(head.timestamp, season.end) - season.start) / DAY);
  return { season, battlesPerDay: Math.round(season.battleCount / days) };
}

export const readLeagueHealth: ModeJobs["readHealth"] = async (pass) => {
  const { season, battlesPerDay } = await readPace(pass);
  const played = `${countOf(season.battleCount, "battle")} by ${countOf(season.playerCount, "player")}`;
  return { facts: [`League season ${season.id}: ${played}, about ${showNumber(battlesPerDay)} a day.`], findings: [] };
};

export const readLeagueUpkeep: ModeJobs["readUpkeep"] = async (pass) => {
  const [{ battlesPerDay }, { entryFee, potFee }] = [await readPace(pass), await readLeagueFees(pass.connection)];
  const { usesRelays } = chanceOf(forGame(pass.connection, "pepemon").deployment);
  return {
    gas: battlesPerDay * SETTLING_GAS[usesRelays ? "withBeacon" : "plain"],
    rewards: BigInt(battlesPerDay) * (entryFee - potFee),
  };
};
