import { z } from "zod";
import { type Cli, flag, PAYS, type Report } from "../../../core/cli/command";
import type { Context } from "../../../core/cli/context";
import { showTime } from "../../../core/cli/layout";
import { InputError } from "../../../core/engine";
import { addressSchema, decimalSchema, formatAmount, parseAmount, wholeNumberText } from "../../../core/formats";
import { type Connection, readHeader, showAmount } from "../../../core/sdk";
import { refuseIfEarlier } from "../../../earlier/tournaments/contract";
import { readStakeToken } from "../../pepemon/cli/amounts";
import { isOnChain, loadChainSet, loadDeckList } from "../../pepemon/cli/deck-sources";
import { loadFormat, loadUsualFormat } from "../../pepemon/cli/formats";
import type { DeckList } from "../../pepemon/engine";
import {
  comeBackWarning,
  createAndEnter,
  createTournament,
  duelTerms,
  enterTournament,
  type EntryOptions,
  isDuel,
  openEntry,
  parsePrizeShares,
  readTournament,
  readTournamentSettings,
  type SealedEntry,
  timelockWarnings,
  tournamentsContract,
  whyNoTimelock,
} from "../sdk";
import { withResult } from "./opening";
import { durationText, tournamentArgument, waitOption } from "./options";

const termOptions = {
  format: z.string().optional().describe("the format's name or id (default: format 1, or Open if there is none)"),
  stake: decimalSchema.default("0").describe("the PPDEX that each player puts up"),
  games: wholeNumberText(1).prefault("3").describe("the most games in a match: 1, 3 or 5"),
  entry: durationText.prefault("1h").describe("how long entry is open, such as 30m or 2d"),
  opening: durationText.prefault("1d").describe("how long decks can be opened after that"),
};
type TermInput = z.output<z.ZodObject<typeof termOptions>>;

const deckArgument = z.string().describe("a deck list file, or a starter's name");
const entryOptions = {
  wait: waitOption,
  openAlone: flag("if the deck cannot be timelocked, enter anyway: you must then open it yourself, or lose the stake"),
  yes: flag("like --open-alone, but only where there is no stake"),
};

async function readTerms(connection: Connection, { format, stake, games, entry, opening }: TermInput) {
  await refuseIfEarlier(connection, tournamentsContract(connection));
  return {
    formatId: (await (format === undefined ? loadUsualFormat(connection) : loadFormat(format, connection))).id,
    stake: parseAmount(stake, "--stake", (await readStakeToken(connection)).decimals),
    games,
    entrySeconds: entry,
    openingSeconds: opening,
  };
}

async function loadSealedList(connection: Connection, source: string, context: Context): Promise<DeckList> {
  if (isOnChain(source)) throw new InputError("a deck on chain is public: give a deck list file, or a starter's name");
  return loadDeckList(source, await loadChainSet(connection), context);
}

/**
 * Returns whether the player must open the deck themselves. Risking a stake that way takes a flag, never just a prompt.
 */
async function agreeOnOpening(
  connection: Connection,
  context: Context,
  terms: { stake: bigint; closesAt: number; openingSeconds: number },
  { openAlone, yes }: { openAlone: boolean; yes: boolean },
): Promise<boolean> {
  const { timelock } = await readTournamentSettings(connection);
  const problem = await whyNoTimelock(connection, timelock, terms.closesAt);
  if (problem === undefined) {
    context.warn(...timelockWarnings(timelock));
    return false;
  }
  context.warn(`No keeper can open this entry: ${problem} (FAIRDECK_TIMELOCK_URLS). So ${comeBackWarning(terms)}.`);
  if (openAlone) return true;
  if (terms.stake > 0n) throw new InputError("nothing was paid. To stake without a timelock, add --open-alone");
  if (yes || (await context.confirm("Enter anyway?"))) return true;
  throw new InputError("nothing was paid");
}

/** The entry can be mined although this command fails or is stopped, so its secret is shown before it is sent. */
function showSecret({ warn }: Context): EntryOptions["onSecret"] {
  return (secret) =>
    warn("Keep this secret: the entry may be made even if this command does not finish.", `  ${secret}`);
}

function entryLines({ tournamentId: id, secret, unlocksAt, opening }: SealedEntry): string[] {
  const command = `fairdeck tournament open ${id}`;
  return [
    `You have entered tournament ${id}.`,
    unlocksAt === null
      ? `Come back between ${showTime(opening.from)} and ${showTime(opening.until)}, and run: ${command}`
      : `A keeper opens it from ${showTime(unlocksAt)}. If none has, run this by ${showTime(opening.until)}: ${command}`,
    "That needs only this account's key. This secret opens it from any account, and shows the deck:",
    `  ${secret}`,
  ];
}

function registerCreation(cli: Cli): void {
  cli.command("tournament create", {
    summary: "Create a tournament. You cannot change or cancel it afterwards",
    options: {
      places: wholeNumberText(2, 256).prefault("8").describe("the most players"),
      ...termOptions,
      shares: z
        .string()
        .default("100")
        .describe(
          "percentages of the pot: champion, runner-up, both losing semi-finalists, all four quarter-finalists",
        ),
      invite: z.array(addressSchema).optional().describe("who may enter (default: everyone)"),
    },
    uses: PAYS,
    async run({ places, shares, invite, ...input }, context) {
      const prizes = parsePrizeShares(shares);
      const connection = await context.connectToSend();
      const terms = { ...(await readTerms(connection, input)), places, shares: prizes, invited: invite };
      const made = await createTournament(connection, terms);
      const { closesAt } = await readTournament(connection, made.tournamentId);
      return {
        json: { ...made, closesAt },
        lines: [
          `Tournament ${made.tournamentId} takes entries until ${showTime(closesAt)}. Players enter it with:`,
          `  fairdeck tournament enter ${made.tournamentId} DECK --stake ${input.stake}`,
        ],
      };
    },
  });

  cli.command("tournament duel", {
    summary: "Challenge a friend to a sealed duel, and enter it",
    args: { foe: addressSchema.describe("the only other account that may enter"), deck: deckArgument },
    options: { ...termOptions, ...entryOptions },
    uses: PAYS,
    async run({ foe, deck, wait, openAlone, yes, ...input }, context): Promise<Report> {
      const connection = await context.connectToSend();
      const terms = await readTerms(connection, input);
      const duel = await duelTerms(connection, { ...terms, foe });
      const list = await loadSealedList(connection, deck, context);
      const closesAt = (await readHeader(connection, "latest")).timestamp + terms.entrySeconds;
      const opensAlone = await agreeOnOpening(connection, context, { ...terms, closesAt }, { openAlone, yes });
      const entry = await createAndEnter(connection, duel, list, { opensAlone, onSecret: showSecret(context) });
      const { tournamentId: id, secret, opening } = entry;
      const invitation = [
        `${foe} accepts by ${showTime(opening.from)}, at #/tournaments/${id} on the page or with:`,
        `  fairdeck tournament enter ${id} DECK --stake ${input.stake} --wait`,
      ];
      if (wait) {
        context.warn(...invitation);
        return withResult(connection, id, secret, { ...entry, foe });
      }
      const atOnce = `To play as soon as they accept, run: fairdeck tournament open ${id} --wait`;
      return { json: { ...entry, foe }, lines: [...entryLines(entry), "", ...invitation, atOnce] };
    },
  });
}

export function registerEntryCommands(cli: Cli): void {
  registerCreation(cli);

  cli.command("tournament enter", {
    summary: "Enter with a sealed deck, which nobody sees until entry has closed",
    args: { id: tournamentArgument, deck: deckArgument },
    options: {
      stake: decimalSchema.default("0").describe("the PPDEX that you agree to put up; it must be the tournament's"),
      ...entryOptions,
    },
    uses: PAYS,
    async run({ id, deck, stake: typedStake, wait, ...consent }, context): Promise<Report> {
      const connection = await context.connectToSend();
      await refuseIfEarlier(connection, tournamentsContract(connection));
      const tournament = await readTournament(connection, id);
      const token = await readStakeToken(connection);
      const stake = parseAmount(typedStake, "--stake", token.decimals);
      if (stake !== tournament.stake) {
        const agreement = `--stake ${formatAmount(tournament.stake, token.decimals)}`;
        throw new InputError(
          `tournament ${id} has a stake of ${showAmount(tournament.stake, token)}: agree with ${agreement}`,
        );
      }
      const list = await loadSealedList(connection, deck, context);
      const opensAlone =
        tournament.phase === "entering" && (await agreeOnOpening(connection, context, tournament, consent));
      const entry = await enterTournament(connection, id, list, {
        stake,
        opensAlone,
        onSecret: showSecret(context),
      });
      if (wait) return withResult(connection, id, entry.secret, entry);
      if (!isDuel(tournament) || (await readTournament(connection, id)).phase !== "opening") {
        return { json: entry, lines: entryLines(entry) };
      }
      // Both decks of the duel are now fixed, so there is nothing left to hide.
      const opened = await openEntry(connection, id, entry.secret);
      const next = `It is played once the other deck is open too: fairdeck tournament follow ${id} --wait`;
      return { json: { ...entry, opened }, lines: [`You have entered duel ${id}, and your deck is open.`, next] };
    },
  });
}
