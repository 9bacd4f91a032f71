import { existsSync } from "node:fs";
import { z } from "zod";
import { agreeTo } from "../../core/cli/agree";
import { type Cli, flag, READS, SENDS } from "../../core/cli/command";
import { outputFileSchema, readUserFile } from "../../core/cli/files";
import { countOf, listOf, table } from "../../core/cli/layout";
import type { Commands } from "../../core/cli/mode";
import { InputError } from "../../core/engine";
import {
  addressSchema,
  decimalSchema,
  formatAmount,
  parseAmount,
  roundAmount,
  showEther,
  wholeNumberText,
  sumOf,
} from "../../core/formats";
import { webUrlSchema } from "../../core/formats/chain";
import { whyNoGuests } from "../../core/formats/invitation-link";
import {
  columnOf,
  type InvitationTable,
  LINK_COLUMN,
  MAX_INVITATIONS,
  membersFormat,
  RECLAIMED_COLUMN,
  type Table,
} from "../../core/formats/invitations";
import { createPrivateFile, withHome } from "../../core/ops/files";
import { accountOf, type Connection } from "../../core/sdk";
import { fundInvitations, type InvitationState } from "../../core/sdk/accounts/invitations";
import { invitationsCsv, readInvitationFile, readStates, requireSameOrder, withLinks } from "./file";
import { quoteInvitations, showQuote } from "./quote";
import { readReclaimable, reclaim } from "./reclaim";

const fileArgument = z.string().overwrite(withHome).describe("the file that `invite create` wrote");
const showShort = (wei: bigint) => showEther(roundAmount(wei, "down"));

async function readMembers(file: string | undefined, count: number | undefined): Promise<Table> {
  if (file === undefined && count === undefined) throw new InputError("give --count, or a list of --members");
  if (file === undefined) return { header: [], rows: Array.from({ length: count as number }, () => []) };
  const members = await readUserFile(file, membersFormat);
  if (count === undefined || count === members.rows.length) return members;
  throw new InputError(`--count is ${count}, but ${file} has ${countOf(members.rows.length, "member")}`);
}

function requireGuests({ deployment }: Connection, page: string): void {
  const problem = whyNoGuests(deployment, page);
  if (problem === undefined) return;
  const advice = deployment.testNetwork
    ? "Host it under a name of its own"
    : 'If it is one, add "testNetwork": true to the record';
  throw new InputError(`the page would make no guest accounts, since ${problem}. ${advice}`);
}

/** A file that exists already may hold links that are not what this run asked for. */
function aboutEarlierLinks(states: InvitationState[], amount: bigint): string[] {
  const spent = states.filter(({ status }) => status === "used").length;
  const poorer = states.filter(({ status, balance }) => status === "unused" && balance < amount).length;
  const lines = [
    ...(spent > 0 ? [`Links that were used or reclaimed before, and no longer work: ${spent}.`] : []),
    ...(poorer > 0
      ? [`Links that were funded before with less than ${showEther(amount)}, and got no more: ${poorer}.`]
      : []),
  ];
  return lines.length > 0 ? [...lines, "For new links, choose another --out."] : [];
}

function registerCreate(cli: Cli): void {
  cli.command("invite create", {
    summary: "Make funded links, with which people play in a browser with no wallet. Run it again to resume",
    options: {
      count: wholeNumberText(1, MAX_INVITATIONS).optional().describe("how many links"),
      members: z.string().optional().describe("a CSV file with a row for each member, whose columns are kept"),
      eth: decimalSchema.describe("the ETH behind each link"),
      page: webUrlSchema.describe("where the web page is hosted"),
      out: outputFileSchema.default("invites.csv").describe("where to write the links"),
      yes: flag("do not ask"),
    },
    uses: SENDS,
    async run({ count, members: membersFile, eth, page, out }, context) {
      const [members, amount] = [await readMembers(membersFile, count), parseAmount(eth, "--eth")];
      const connection = await context.connectToSend();
      requireGuests(connection, page);
      const found = existsSync(out) ? await readInvitationFile(out, context) : undefined;
      if (found) requireSameOrder(out, found, members, page);
      const links = found ?? withLinks(connection, members, page);
      const states = await readStates(connection, links.invitations);
      const unfunded = states.flatMap(({ status, address }) => (status === "unfunded" ? address : []));

      const quote =
        unfunded.length > 0 && (await quoteInvitations(connection, await accountOf(connection), unfunded, amount));
      if (quote) {
        if (found) context.warn(`${out} exists, and ${countOf(unfunded.length, "link")} of it still lack their ETH.`);
        await agreeTo(context, { terms: showQuote(unfunded.length, amount, quote) }, "Go on?");
      }
      if (!found) await createPrivateFile(out, invitationsCsv(links));
      const transactions = await fundInvitations(connection, unfunded, amount);
      const battlesPerLink = quote ? quote.battlesPerLink : null;
      return {
        json: {
          file: out,
          count: states.length,
          funded: unfunded.length,
          eth: formatAmount(amount),
          battlesPerLink,
          transactions,
        },
        lines: [
          `Funded ${countOf(unfunded.length, "link")} in ${countOf(transactions.length, "transaction")}. All ${states.length} are in ${out}.`,
          "That file holds keys: whoever has a link can take its ETH. Send each member only their own link.",
          ...aboutEarlierLinks(states, amount),
        ],
      };
    },
  });
}

/** The chain does not say who emptied a link, so the file does. */
function statusesOf(links: InvitationTable, states: InvitationState[]) {
  const column = columnOf(links, RECLAIMED_COLUMN);
  return states.map(({ status }, index) => (status === "used" && links.rows[index][column] ? "reclaimed" : status));
}

function registerList(cli: Cli): void {
  cli.command("invite list", {
    summary: "Show which links have been used",
    args: { file: fileArgument },
    uses: READS,
    async run({ file }, context) {
      const links = await readInvitationFile(file, context);
      const states = await readStates(await context.connect(), links.invitations);
      const statuses = statusesOf(links, states);
      const ours = [LINK_COLUMN, RECLAIMED_COLUMN].map((name) => columnOf(links, name));
      const theirs = (cells: string[]) => cells.filter((_, column) => !ours.includes(column));
      const header = theirs(links.header);
      const invitations = states.map(({ address, balance }, index) => ({
        address,
        status: statuses[index],
        eth: formatAmount(balance),
        member: Object.fromEntries(theirs(links.rows[index]).map((cell, column) => [header[column], cell])),
      }));
      const counts = { used: 0, unused: 0, reclaimed: 0, unfunded: 0 };
      for (const status of statuses) counts[status]++;
      const rows = states.map(({ address }, index) => [
        index + 1,
        ...theirs(links.rows[index]),
        statuses[index],
        address,
      ]);
      const waiting = sumOf(states.flatMap(({ status, balance }) => (status === "unused" ? balance : [])));
      const tally = Object.entries(counts).flatMap(([status, count]) => (count > 0 ? `${count} ${status}` : []));
      return {
        json: { ...counts, invitations },
        lines: [
          ...table(["Link", ...header, "Status", "The link's address"], rows),
          `${countOf(states.length, "link")}: ${listOf(tally)}. The unused ones hold ${showShort(waiting)}.`,
        ],
      };
    },
  });
}

function registerReclaim(cli: Cli): void {
  cli.command("invite reclaim", {
    summary: "Take back the ETH of the links that nobody has used. They then stop working",
    args: { file: fileArgument },
    options: {
      to: addressSchema.optional().describe("who gets it (default: your own account)"),
      yes: flag("do not ask"),
    },
    uses: SENDS,
    async run({ file, to: given }, context) {
      const [to, connection] = [await context.addressOr(given), await context.connect()];
      const found = await readReclaimable(context, connection, file, to);
      const question = `Take back ${countOf(found.unused, "unused link")}, and send their ${showShort(found.held)} to ${to}?`;
      if (found.unused > 0) await agreeTo(context, { terms: [] }, question);
      const { reclaimed, amount } = await reclaim(context, connection, found, to);
      return {
        json: { to, reclaimed, eth: formatAmount(amount) },
        lines: [`Took back ${countOf(reclaimed, "link")}, and sent ${showShort(amount)} to ${to}.`],
      };
    },
  });
}

function register(cli: Cli): void {
  registerCreate(cli);
  registerList(cli);
  registerReclaim(cli);
}

export const commands: Commands = { register };
