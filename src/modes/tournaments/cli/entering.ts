import { z } from "zod";
import { type Cli, flag, type Report, SENDS } from "../../../core/cli/command";
import type { Context } from "../../../core/cli/context";
import { readUserFile } from "../../../core/cli/files";
import { showTime } from "../../../core/cli/layout";
import { InputError } from "../../../core/engine";
import { addressSchema, decimalSchema, formatAmount, parseAmount, wholeNumberText } from "../../../core/formats";
import { type Connection, readHeader } from "../../../core/sdk";
import { readStakeToken, showAmount } from "../../pepemon/cli/amounts";
import { isOnChain, loadChainSet, loadDeckList } from "../../pepemon/cli/deck-sources";
import { loadFormat, loadUsualFormat } from "../../pepemon/cli/formats";
import type { DeckList } from "../../pepemon/engine";
import {
  chooseSealedCards,
  comeBackWarning,
  createTournament,
  duelTerms,
  enterTournament,
  type EntryOptions,
  openEntry,
  parsePrizeShares,
  readTournament,
  readTournamentSettings,
  type SealedEntry,
  timelockWarnings,
  whyNoTimelock,
} from "../sdk";
import { durationText, tournamentArgument } from "./options";

const termOptions = {
  format: z.string().optional().describe("the format's name or id (default: format 1, or Open if there is none)"),
  stake: decimalSchema.default("0").describe("the PPDEX that each player puts up"),
  games: wholeNumberText(1).prefault("3").describe("the most games in a match: 1, 3 or 5"),
  entry: durationText.prefault("1h").describe("how long entry is open, such as 30m or 2d"),
  opening: durationText.prefault("1d").describe("how long decks can be opened after that"),
};
type TermInput = z.output<z.ZodObject<typeof termOptions>>;

const deckArgument = z.string().describe("a deck list file, or a starter's name");
const yesOption = flag("agree in advance to come back and open the deck, if it cannot be timelocked");
const secretFormat = { name: "entry's secret", maxBytes: 4096, parse: (text: string) => text };

async function readTerms(connection: Connection, { format, stake, games, entry, opening }: TermInput) {
  await readTournamentSettings(connection);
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

/** Whether the player will open the deck alone. They are asked before anything is paid. */
async function agreeOnOpening(
  connection: Connection,
  context: Context,
  times: { closesAt: number; openingSeconds: number },
  yes: boolean,
): Promise<boolean> {
  const { timelock } = await readTournamentSettings(connection);
  const hindrance = await whyNoTimelock(connection, timelock, times.closesAt);
  if (hindrance === undefined) {
    context.warn(...timelockWarnings(timelock));
    return false;
  }
  context.warn(`No keeper can open this entry: ${hindrance} (FAIRDECK_TIMELOCK_URLS). So ${comeBackWarning(times)}.`);
  if (yes || (await context.confirm("Enter all the same?"))) return true;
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
    `You have entered tournament ${id}. Keep the deck's cards in this account until it is opened.`,
    unlocksAt === null
      ? `Come back between ${showTime(opening.from)} and ${showTime(opening.until)}, and run: ${command}`
      : `A keeper opens it from ${showTime(unlocksAt)}. If none has, run this by ${showTime(opening.until)}: ${command}`,
    "That needs only this account's key. This secret opens it from any account, and shows the deck:",
    `  ${secret}`,
  ];
}

function registerCreation(cli: Cli): void {
  cli.command("tournament create", {
    summary: "Make a tournament, over which you have no power afterwards",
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
    uses: SENDS,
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
    options: { ...termOptions, yes: yesOption },
    uses: SENDS,
    async run({ foe, deck, yes, ...input }, context): Promise<Report> {
      const connection = await context.connectToSend();
      const terms = await readTerms(connection, input);
      const duel = await duelTerms(connection, { ...terms, foe });
      const list = await loadSealedList(connection, deck, context);
      await chooseSealedCards(connection, terms.formatId, list);
      const closesAt = (await readHeader(connection, "latest")).timestamp + terms.entrySeconds;
      const opensAlone = await agreeOnOpening(connection, context, { ...terms, closesAt }, yes);

      const { tournamentId: id } = await createTournament(connection, duel);
      const command = `fairdeck tournament enter ${id} DECK --stake ${input.stake}`;
      const entry = await enterTournament(connection, id, list, {
        stake: terms.stake,
        opensAlone,
        onSecret: showSecret(context),
      }).catch((error: unknown) => {
        context.warn(`The duel is tournament ${id}. If you are not in it yet, enter with: ${command}`);
        throw error;
      });
      const answer = `${foe} accepts by ${showTime(entry.opening.from)}, at #/tournaments/${id} on the page or with:`;
      return { json: { ...entry, foe }, lines: [...entryLines(entry), "", answer, `  ${command}`] };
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
      yes: yesOption,
    },
    uses: SENDS,
    async run({ id, deck, stake: typedStake, yes }, context) {
      const connection = await context.connectToSend();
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
      await chooseSealedCards(connection, tournament.formatId, list);
      const opensAlone =
        tournament.phase === "entering" && (await agreeOnOpening(connection, context, tournament, yes));
      const entry = await enterTournament(connection, id, list, {
        stake,
        opensAlone,
        onSecret: showSecret(context),
      });
      return { json: entry, lines: entryLines(entry) };
    },
  });

  cli.command("tournament open", {
    summary: "Open your sealed deck, once entry has closed",
    args: { id: tournamentArgument },
    options: {
      secretFile: z.string().optional().describe("a file with an entry's secret, to open that from any account"),
    },
    uses: SENDS,
    async run({ id, secretFile }, context) {
      const secret = secretFile === undefined ? undefined : await readUserFile(secretFile, secretFormat);
      const opened = await openEntry(await context.connectToSend(), id, secret);
      const state = opened.transaction ? "is now open" : "was open already";
      return {
        json: { tournamentId: id, ...opened },
        lines: [`The deck of ${opened.player} ${state}, as version:${opened.versionId}.`],
      };
    },
  });
}
