import { leagueStory, tellFoe } from "../modes/league/cli/verify";
import { enterLeague, readLeagueBattle, settleLeagueBattle, verifyLeagueBattle } from "../modes/league/sdk";
import type { Act, Stage } from "./stage";

/** A first ranked battle, from an account that has only ETH. */
export async function playLeague(stage: Stage): Promise<Act> {
  const { verbose, step, verdict } = stage.narrator;
  step("Playing a league battle with a deck on loan");
  const { battleId } = await enterLeague(stage.as("holderA"));
  await stage.passTicket((await readLeagueBattle(stage.reader, battleId)).ticket);
  await settleLeagueBattle(stage.as("keeper"), battleId);
  const battle = await verifyLeagueBattle(stage.reader, battleId);
  const { record, deck } = battle.proof.evidence;
  return {
    lines: [
      `A player with no cards enters the league in one transaction, with ${deck.name} on loan.`,
      ...(verbose
        ? leagueStory(battle)
        : [
            `${tellFoe(battle.replay)} They ${record.result}, and are rated ${record.ratingAfter} with ${record.points} points.`,
          ]),
      ...verdict(battle),
    ],
    checks: [{ name: `league-${battleId}`, verification: battle }],
  };
}
