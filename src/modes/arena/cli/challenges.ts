import { type Cli, flag, SENDS } from "../../../core/cli/command";
import { accountArgument } from "../../../core/cli/context";
import { showTime, table } from "../../../core/cli/layout";
import { addressSchema, decimalSchema, parseAmount, wholeNumberText } from "../../../core/formats";
import { readHeader } from "../../../core/sdk";
import { readStakeToken, showAmount, withDecimalStake } from "../../pepemon/cli/amounts";
import { ownDeckId } from "../../pepemon/cli/deck-sources";
import { deckOption, settleOption } from "../../pepemon/cli/options";
import {
  acceptChallenge,
  type ChallengeRecord,
  declineChallenge,
  expireChallenge,
  makeChallenge,
  PUBLIC_DECK_WARNING,
  readChallenge,
  readChallengesOf,
  withdrawChallenge,
} from "../sdk";
import { fairModeLines, reportStart } from "./records";

const challengeArgument = wholeNumberText(1).describe("the challenge's id");

const CLOSINGS = [
  { verb: "decline", summary: "Turn down a challenge that you got", close: declineChallenge },
  { verb: "withdraw", summary: "Take back a challenge that you made", close: withdrawChallenge },
  { verb: "expire", summary: "Close anyone's challenge whose time has run out", close: expireChallenge },
];

function showState({ status, expiresAt, battleId, missingCardId }: ChallengeRecord, now: number): string {
  if (status === "accepted") return `battle ${battleId}`;
  if (status !== "open") return status;
  if (now >= expiresAt) return "out of time; expire it for the refund";
  return missingCardId === null ? `open until ${showTime(expiresAt)}` : `its deck has lost card ${missingCardId}`;
}

export function registerChallengeCommands(cli: Cli): void {
  cli.command("battle challenge", {
    summary: "Challenge a player to an unrated battle",
    args: { opponent: addressSchema.describe("the only account that may accept") },
    options: { deck: deckOption, stake: decimalSchema.default("0").describe("the PPDEX that each player puts up") },
    uses: SENDS,
    async run({ opponent, deck, stake: typedStake }, context) {
      const connection = await context.connectToSend();
      const token = await readStakeToken(connection);
      const stake = parseAmount(typedStake, "--stake", token.decimals);
      if (stake > 0n) context.warn(PUBLIC_DECK_WARNING, ...fairModeLines(connection));
      const made = await makeChallenge(connection, { opponent, deckId: await ownDeckId(connection, deck), stake });
      const { versionId, expiresAt } = await readChallenge(connection, made.challengeId);
      const json = withDecimalStake({ ...made, opponent, versionId, stake, expiresAt }, token);
      return {
        json,
        lines: [
          `Challenge ${made.challengeId} is open until ${showTime(expiresAt)}. ${opponent} accepts it with:`,
          `  fairdeck battle accept ${made.challengeId} --foe-version ${versionId} --stake ${json.stake}`,
        ],
      };
    },
  });

  cli.command("battle challenges", {
    summary: "List the open challenges that an account has got or made",
    args: { address: accountArgument },
    options: { all: flag("list the closed ones too") },
    uses: SENDS,
    async run({ address, all }, context) {
      const player = await context.addressOr(address);
      const connection = await context.connect();
      const challenges = (await readChallengesOf(connection, player)).filter(({ status }) => all || status === "open");
      const token = await readStakeToken(connection);
      const { timestamp } = await readHeader(connection, "latest");
      const rows = challenges.map((challenge) => [
        challenge.id,
        challenge.opponent === player ? `from ${challenge.challenger}` : `to ${challenge.opponent}`,
        `version:${challenge.versionId}`,
        showAmount(challenge.stake, token),
        showState(challenge, timestamp),
      ]);
      const header = ["Id", "With", "Challenger's deck", "Stake", "State"];
      return {
        json: { player, challenges: challenges.map((challenge) => withDecimalStake(challenge, token)) },
        lines: rows.length > 0 ? table(header, rows) : [`${player} has no ${all ? "" : "open "}challenge.`],
      };
    },
  });

  cli.command("battle accept", {
    summary: "Accept a challenge, which starts its battle",
    args: { id: challengeArgument },
    options: {
      deck: deckOption,
      stake: decimalSchema.default("0").describe("the PPDEX that you agree to put up; it must be the challenge's"),
      foeVersion: wholeNumberText(1)
        .optional()
        .describe("the deck version that you agree to meet (default: the challenge's)"),
      settle: settleOption,
    },
    uses: SENDS,
    releasedBy: ["battle settle"],
    async run({ id, deck, stake, foeVersion, settle }, context) {
      const connection = await context.connectToSend();
      const terms = {
        id,
        versionId: foeVersion ?? (await readChallenge(connection, id)).versionId,
        stake: parseAmount(stake, "--stake", (await readStakeToken(connection)).decimals),
      };
      const started = await acceptChallenge(connection, terms, await ownDeckId(connection, deck));
      return reportStart(connection, started, settle, context.warn);
    },
  });

  for (const { verb, summary, close } of CLOSINGS) {
    cli.command(`battle ${verb}`, {
      summary,
      args: { id: challengeArgument },
      uses: SENDS,
      run: async ({ id }, context) => ({
        json: { challengeId: id, ...(await close(await context.connectToSend(), id)) },
        lines: [`Challenge ${id} is closed. Its fee and stake go back to the challenger.`],
      }),
    });
  }
}
