import { type Cli, READS, VERIFIES } from "../../../core/cli/command";
import { countOf } from "../../../core/cli/layout";
import { withNames } from "../../../core/cli/names";
import { reportVerdict, saveOption, type VerdictExtras } from "../../../core/cli/verdict";
import { formatAmount } from "../../../core/formats";
import type { Verdict } from "../../../core/sdk";
import { tellMatchup } from "../../pepemon/cli/matchup";
import { battleArgument, briefOption } from "../../pepemon/cli/options";
import { type StoryOptions, storySides, tellBattle } from "../../pepemon/cli/story";
import type { DeckRef } from "../engine";
import {
  type LeagueEvidence,
  type LeagueReplay,
  type LeagueSeasonEvidence,
  type LeagueSeasonReplay,
  readLeagueSeason,
  verifyLeagueBattle,
  verifyLeagueSeason,
} from "../sdk";
import { tellCoinsOfWin } from "./earnings";
import { seasonOption, standingsTable, tellLeagueRecord } from "./shared";

const SHOWN_STANDINGS = 10;

/** A deck's name as an argument of `deck coach`, such as "house:3" or "version:7". */
const sourceOf = ({ isHouse, id }: DeckRef) => `${isHouse ? "house" : "version"}:${id}`;

/** Says which foe the seed picked, and how many house decks and ghosts the pool had. */
export function tellFoe({ pool, fight }: LeagueReplay): string {
  if (fight === null) return "Its seed expired before anyone settled it, so there was no fight.";
  const { player, name, rating } = fight.foe;
  const ghosts = pool.filter(({ ghostOf }) => ghostOf !== null).length;
  const offered = `${countOf(pool.length - ghosts, "house deck")} and ${countOf(ghosts, "ghost")}`;
  return `Of ${offered}, the seed picked ${player === null ? `the house deck ${name}` : `the ghost of ${player}`}, rated ${rating}.`;
}

export function leagueStory(
  { proof: { evidence }, replay }: Verdict<LeagueEvidence, LeagueReplay>,
  options: StoryOptions = {},
): string[] {
  const { record, deck } = evidence;
  const { fight } = replay;
  return [
    `${record.player} entered season ${record.seasonId} with ${deck.name === null ? `deck version ${deck.ref.id}` : `${deck.name}, on loan`}.`,
    tellFoe(replay),
    ...(fight === null ? [] : ["", ...tellBattle(storySides(fight.decks), fight.trace, options)]),
    "",
    tellLeagueRecord(record),
  ];
}

export function seasonExtras({
  proof: { evidence },
  replay,
}: Verdict<LeagueSeasonEvidence, LeagueSeasonReplay>): VerdictExtras {
  const { battles, minBattles, record } = evidence;
  const verb = record.closed ? "won" : "would now win";
  return {
    story: [
      `${countOf(battles.length, "battle")} of ${countOf(record.playerCount, "player")} give these standings.`,
      ...standingsTable(replay.standings.slice(0, SHOWN_STANDINGS), minBattles),
      ...replay.winners
        .slice(0, SHOWN_STANDINGS)
        .map(({ player, prize }) => `${player} ${verb} ${formatAmount(BigInt(prize))} ETH.`),
    ],
  };
}

export function registerVerifyCommands(cli: Cli): void {
  cli.command("league replay", {
    summary: "Show a settled league battle turn by turn, and verify it",
    args: { id: battleArgument },
    options: { brief: briefOption },
    uses: READS,
    async run({ id, brief }, context) {
      const connection = await context.connect();
      const verification = await verifyLeagueBattle(connection, id);
      const { record } = verification.proof.evidence;
      const { fight } = verification.replay;
      const told =
        fight && tellMatchup(fight.decks, fight.trace.winner, 0, [sourceOf(record.deck), sourceOf(fight.foe.deck)]);
      const story = [
        ...(await withNames(connection, leagueStory(verification, { brief }))),
        ...(await tellCoinsOfWin(connection, record)),
        ...(told?.lines ?? []),
      ];
      return reportVerdict(verification, { story, json: { record, matchup: told?.matchup ?? null } });
    },
  });

  cli.command("verify league", {
    summary: "Replay a league battle's pool, foe, fight, rating and points, and compare them with the league's record",
    args: { id: battleArgument },
    options: { save: saveOption },
    uses: VERIFIES,
    async run({ id, save }, context) {
      const verification = await verifyLeagueBattle(await context.connect(), id);
      const json = { record: verification.proof.evidence.record };
      return reportVerdict(verification, { story: leagueStory(verification, { brief: true }), json, save });
    },
  });

  cli.command("verify league-season", {
    summary: "Replay the ratings, points and payments of a season of the league",
    args: { season: seasonOption },
    options: { save: saveOption },
    uses: VERIFIES,
    async run({ season, save }, context) {
      const connection = await context.connect();
      const verification = await verifyLeagueSeason(connection, season ?? (await readLeagueSeason(connection)).id);
      return reportVerdict(verification, { ...seasonExtras(verification), save });
    },
  });
}
