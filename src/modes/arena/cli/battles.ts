import { z } from "zod";
import { type Cli, flag, READS, SENDS, SETTLES, VERIFIES } from "../../../core/cli/command";
import { withNames } from "../../../core/cli/names";
import { reportVerdict, saveOption } from "../../../core/cli/verdict";
import { addressSchema, formatAmount, hashSchema } from "../../../core/formats";
import { accountOf, type Connection, showAmount, showEther, type Verdict } from "../../../core/sdk";
import { readStakeToken, withDecimalStake } from "../../pepemon/cli/amounts";
import { tellMatchup } from "../../pepemon/cli/matchup";
import { battleArgument, briefOption } from "../../pepemon/cli/options";
import { type StoryOptions, storySides, tellBattle } from "../../pepemon/cli/story";
import { otherSeat } from "../../pepemon/engine";
import {
  type BattleEvidence,
  type BattleRecord,
  type BattleReplay,
  claimArenaDues,
  readUnfinishedOf,
  replayBattle,
  settleBattle,
  verifyBattle,
} from "../sdk";
import { tellRecord } from "./records";

function replayStory(
  { id, status, players }: Pick<BattleRecord, "id" | "status" | "players">,
  { decks, trace }: BattleReplay,
  options: StoryOptions,
) {
  const unfought =
    status === "refunded"
      ? "drand had stopped, so there was no fight, and both fees went back."
      : "Its seed expired before anyone settled it, so player 1, who joined last, lost without a fight.";
  return [
    `Battle ${id}`,
    ...players.map((player, seat) => `Player ${seat}: ${player}, with ${decks[seat].pepemon.name}`),
    "",
    ...(trace === null ? [unfought] : tellBattle(storySides(decks), trace, options)),
  ];
}

/** The replay that a check of a battle made, as lines of text. */
export function battleStory(
  { proof: { evidence }, replay }: Verdict<BattleEvidence, BattleReplay>,
  options: StoryOptions = {},
): string[] {
  return replayStory(
    { id: evidence.battleId, status: evidence.status, players: evidence.record.players },
    replay,
    options,
  );
}

async function ownUnsettledIds(connection: Connection): Promise<number[]> {
  return (await readUnfinishedOf(connection, await accountOf(connection))).battles.map(({ id }) => id);
}

export function registerBattleCommands(cli: Cli): void {
  cli.command("battle settle", {
    summary: "Fight battles whose seed has come and earn their entry fees, or end those whose seed expired",
    args: { ids: z.array(battleArgument).default([]).describe("the battles' ids (default: all of yours)") },
    options: { wait: flag("wait for seeds that have not come yet") },
    uses: SETTLES,
    async run({ ids, wait }, context) {
      const connection = await context.connectToSend();
      const token = await readStakeToken(connection);
      const settlements = [];
      // Oldest first, so that no ready seed expires during the wait for a later one.
      for (const id of (ids.length > 0 ? ids : await ownUnsettledIds(connection)).toSorted((a, b) => a - b)) {
        settlements.push(await settleBattle(connection, id, { wait }));
      }
      const lines = settlements.map(({ battle }) => tellRecord(battle, token));
      return {
        json: {
          battles: settlements.map(({ battle, transaction }) => ({ ...withDecimalStake(battle, token), transaction })),
        },
        lines: lines.length > 0 ? lines : ["None of your battles waits to be settled."],
      };
    },
  });

  cli.command("battle claim", {
    summary: "Collect payments that the arena could not deliver to you",
    options: { to: addressSchema.optional().describe("who gets them (default: your own account)") },
    uses: SENDS,
    async run({ to }, context) {
      const connection = await context.connectToSend();
      const token = await readStakeToken(connection);
      const { fees, stakes, transactions } = await claimArenaDues(connection, to);
      const collected = `Collected ${showEther(fees)}${stakes > 0n ? ` and ${showAmount(stakes, token)}` : ""}.`;
      return {
        json: { fees: formatAmount(fees), stakes: formatAmount(stakes, token.decimals), transactions },
        lines: [transactions.length > 0 ? collected : "The arena owes you nothing."],
      };
    },
  });

  cli.command("battle replay", {
    summary: "Tell a settled battle turn by turn, beside the arena's record",
    args: { id: battleArgument },
    options: { brief: briefOption },
    uses: READS,
    async run({ id, brief }, context) {
      const connection = await context.connect();
      const { battle, differences, ...replay } = await replayBattle(connection, id);
      const token = await readStakeToken(connection);
      const { decks, trace } = replay;
      const sources = [`version:${battle.versionIds[0]}`, `version:${battle.versionIds[1]}`] as const;
      const told = trace && tellMatchup(decks, trace.winner, otherSeat(trace.winner), sources);
      return {
        json: { battle: withDecimalStake(battle, token), differences, ...replay, matchup: told?.matchup ?? null },
        lines: [
          ...(await withNames(connection, replayStory(battle, replay, { brief }))),
          ...(told?.lines ?? []),
          "",
          `The arena's record${differences.length > 0 ? " DIFFERS from this replay" : " agrees"}. ${tellRecord(battle, token)}`,
          ...(differences.length > 0 ? [`See where: fairdeck verify battle ${id}`] : []),
        ],
        exitCode: differences.length > 0 ? 1 : 0,
      };
    },
  });

  cli.command("verify battle", {
    summary: "Replay a battle from its block and its pinned decks, and compare it with the arena's record",
    args: { id: battleArgument },
    options: {
      settlement: hashSchema
        .optional()
        .describe("in an earlier arena, the transaction that settled it, if the search misses it"),
      save: saveOption,
    },
    uses: VERIFIES,
    async run({ id, settlement, save }, context) {
      const verification = await verifyBattle(await context.connect(), id, { settlement });
      const json = { record: verification.proof.evidence.record };
      return reportVerdict(verification, { story: battleStory(verification, { brief: true }), json, save });
    },
  });
}
