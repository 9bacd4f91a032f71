import { type Cli, flag, PAYS, SENDS } from "../../../core/cli/command";
import { accountArgument } from "../../../core/cli/context";
import { showTime, table } from "../../../core/cli/layout";
import { addressSchema, decimalSchema, wholeNumberText } from "../../../core/formats";
import { readHeader, showAmount } from "../../../core/sdk";
import { readStakeToken, withDecimalStake } from "../../pepemon/cli/amounts";
import { ownDeckId } from "../../pepemon/cli/deck-sources";
import { deckOption, settleOption } from "../../pepemon/cli/options";
import {
  acceptChallenge,
  type ChallengeRecord,
  declineChallenge,
  expireChallenge,
  makeChallenge,
  readChallenge,
  readChallengesOf,
  requireNoStake,
  withdrawChallenge,
} from "../sdk";
import { reportStart } from "./records";

const challengeArgument = wholeNumberText(1).describe("the challenge's id");
const stakeOption = decimalSchema.optional().describe("refused: for a stake, run `fairdeck tournament duel`");

const CLOSINGS = [
  { verb: "decline", summary: "Turn down a challenge that you got", close: declineChallenge },
  { verb: "withdraw", summary: "Take back a challenge that you made", close: withdrawChallenge },
  { verb: "expire", summary: "Close anyone's challenge whose time has run out", close: expireChallenge },
];

function showState({ status, expiresAt, battleId, missingCardId }: ChallengeRecord, now: number): string {
  if (status === "accepted") return `battle ${battleId}`;
  if (status !== "open") return status;
  if (now >= expiresAt) return "out of time; withdraw or expire it for the refund";
  return missingCardId === null ? `open until ${showTime(expiresAt)}` : `its deck has lost card ${missingCardId}`;
}

export function registerChallengeCommands(cli: Cli): void {
  cli.command("battle challenge", {
    summary: "Challenge a player to a friendly battle, with no stake and no rating",
    args: { opponent: addressSchema.describe("the only account that may accept") },
    options: { deck: deckOption, stake: stakeOption },
    uses: PAYS,
    async run({ opponent, deck, stake }, context) {
      requireNoStake(Number(stake) > 0);
      const connection = await context.connectToSend();
      const made = await makeChallenge(connection, { opponent, deckId: await ownDeckId(connection, deck) });
      const { versionId, expiresAt } = await readChallenge(connection, made.challengeId);
      return {
        json: { ...made, opponent, versionId, stake: "0", expiresAt },
        lines: [
          `Challenge ${made.challengeId} is open until ${showTime(expiresAt)}. ${opponent} accepts it with:`,
          `  fairdeck battle accept ${made.challengeId} --foe-version ${versionId}`,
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
        showState(challenge, timestamp) +
          (challenge.stake > 0n ? `, with a stake of ${showAmount(challenge.stake, token)}` : ""),
      ]);
      const header = ["Id", "With", "Challenger's deck", "State"];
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
      stake: stakeOption,
      foeVersion: wholeNumberText(1)
        .optional()
        .describe("the deck version that you agree to meet (default: the challenge's)"),
      settle: settleOption,
    },
    uses: PAYS,
    releasedBy: ["battle settle"],
    async run({ id, deck, stake, foeVersion, settle }, context) {
      requireNoStake(Number(stake) > 0);
      const connection = await context.connectToSend();
      const terms = { id, versionId: foeVersion ?? (await readChallenge(connection, id)).versionId };
      const deckId = await ownDeckId(connection, deck);
      return reportStart(connection, () => acceptChallenge(connection, terms, deckId), settle, context.warn);
    },
  });

  for (const { verb, summary, close } of CLOSINGS) {
    cli.command(`battle ${verb}`, {
      summary,
      args: { id: challengeArgument },
      uses: SENDS,
      run: async ({ id }, context) => ({
        json: { challengeId: id, ...(await close(await context.connectToSend(), id)) },
        lines: [`Challenge ${id} is closed. The challenger gets back what they paid.`],
      }),
    });
  }
}
