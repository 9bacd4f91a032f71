import { DAY } from "../../../core/formats";
import type { ModeJobs, Pass } from "../../../core/ops/keeper/jobs";
import { chanceOf, countOf, forGame, showNumber } from "../../../core/sdk";
import { readLeagueFees, readLeagueSeason } from "../sdk";

/** Settling a battle of 20 turns alone, under the Amsterdam rules, which are the dearer. A beacon adds its check. */
const SETTLING_GAS = { plain: 400_000, withBeacon: 700_000 };

async function readPace({ connection, head }: Pass) {
  const season = await readLeagueSeason(connection);
  // A season's first hours would otherwise count for many days.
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
