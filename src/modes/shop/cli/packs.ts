import { z } from "zod";
import { type Cli, flag, PAYS, SENDS, SETTLES } from "../../../core/cli/command";
import { accountArgument } from "../../../core/cli/context";
import { countOf, table } from "../../../core/cli/layout";
import { addressSchema, formatAmount, listOf, wholeNumberText } from "../../../core/formats";
import { accountOf, type Connection, showAmount, showEther } from "../../../core/sdk";
import { decimalOf, readStakeToken } from "../../pepemon/cli/amounts";
import { readDesigns, readEconomyTokens } from "../../pepemon/sdk";
import { buyPacks, claimShopDues, MAX_PACKS_PER_PURCHASE, openPacks, type PackRecord, readPacksOf } from "../sdk";
import { payOption } from "./prices";

const HEADLINES = {
  sealed: "is sealed. Open it with: fairdeck shop open",
  opened: "gave:",
  refunded: "was refunded, because drand had stopped.",
  released: "expired unopened, and gave the fixed commons:",
};

/** Packs with their cards' names, in both forms. */
async function describePacks(connection: Connection, records: PackRecord[]) {
  const designs = await readDesigns(
    connection,
    records.flatMap(({ cards }) => cards.map(({ designId }) => designId)),
  );
  const packs = records.map((pack) => ({
    ...pack,
    cards: pack.cards.map((card) => {
      const { name, rarity } = designs[card.designId];
      return { ...card, name, rarity };
    }),
  }));
  const lines = packs.flatMap(({ id, status, cards }) => {
    const rows = cards.map((card) => [card.id, card.name, card.rarity]);
    const contents = rows.length === 0 ? [] : table(["Card", "Name", "Rarity"], rows);
    return [`Pack ${id} ${HEADLINES[status]}`, ...contents.map((line) => `  ${line}`)];
  });
  return { packs, lines };
}

async function ownSealedPackIds(connection: Connection): Promise<number[]> {
  const packs = await readPacksOf(connection, await accountOf(connection));
  return packs.filter(({ status }) => status === "sealed").map(({ id }) => id);
}

export function registerPackCommands(cli: Cli): void {
  cli.command("shop buy pack", {
    summary: "Buy sealed booster packs",
    args: { count: wholeNumberText(1, MAX_PACKS_PER_PURCHASE).prefault("1").describe("how many") },
    options: {
      format: z.string().optional().describe("whose pack, by name or id (default: the season's format)"),
      pay: payOption,
      open: flag("wait for their seed, and open them"),
    },
    uses: PAYS,
    releasedBy: ["shop open"],
    async run({ count, format, pay, open }, context) {
      const connection = await context.connectToSend();
      const token = (await readEconomyTokens(connection))[pay];
      const choice = format !== undefined && /^\d+$/.test(format.trim()) ? Number(format) : format;
      const { formatId, formatName, paid, fee, packIds, ticket, ...transaction } = await buyPacks(
        connection,
        count,
        pay,
        choice,
      );
      const json = {
        formatId,
        formatName,
        packIds,
        ticket,
        currency: pay,
        paid: decimalOf(paid, token),
        fee: formatAmount(fee),
        transaction,
      };
      const forOpener = fee > 0n ? `, and ${showEther(fee)} for whoever opens ${count === 1 ? "it" : "them"}` : "";
      const bought = `You bought ${countOf(count, "pack")} for ${showAmount(paid, token)}${forOpener}: ${packIds.join(", ")}.`;
      if (!open) return { json, lines: [bought, "Open soon, unless a keeper does it for you: fairdeck shop open"] };

      const opening = await openPacks(connection, packIds, { wait: true }).catch((error: unknown) => {
        context.warn(`${bought} Do not buy again; finish with: fairdeck shop open`);
        throw error;
      });
      const { packs, lines } = await describePacks(connection, opening.packs);
      return { json: { ...json, packs }, lines: [bought, ...lines] };
    },
  });

  cli.command("shop open", {
    summary: "Open packs for their buyers, waiting for their seeds; an expired pack gives the fixed commons",
    args: { ids: z.array(wholeNumberText(1)).default([]).describe("anyone's packs (default: all your sealed ones)") },
    options: { readyOnly: flag("do not wait: leave a pack sealed if its seed does not exist yet") },
    uses: SETTLES,
    async run({ ids, readyOnly }, context) {
      const connection = await context.connectToSend();
      const packIds = ids.length > 0 ? ids : await ownSealedPackIds(connection);
      const opening = await openPacks(connection, packIds, { wait: !readyOnly });
      const { packs, lines } = await describePacks(connection, opening.packs);
      return {
        json: { packs, transactions: opening.transactions },
        lines: packs.length === 0 ? ["You have no sealed pack. See what yours gave with: fairdeck shop packs"] : lines,
      };
    },
  });

  cli.command("shop claim", {
    summary: "Collect fees or refunds that the shop could not deliver to you",
    options: { to: addressSchema.optional().describe("who gets them (default: your own account)") },
    uses: SENDS,
    async run({ to }, context) {
      const connection = await context.connectToSend();
      const { fees, ppdex, transactions } = await claimShopDues(connection, to);
      const token = await readStakeToken(connection);
      const amounts = [...(fees > 0n ? [showEther(fees)] : []), ...(ppdex > 0n ? [showAmount(ppdex, token)] : [])];
      return {
        json: { fees: formatAmount(fees), ppdex: decimalOf(ppdex, token), transactions },
        lines: [amounts.length > 0 ? `Collected ${listOf(amounts)}.` : "The shop owes you nothing."],
      };
    },
  });

  cli.command("shop packs", {
    summary: "Show the packs that an account has bought, and the cards that they gave",
    args: { address: accountArgument },
    uses: SENDS,
    async run({ address }, context) {
      const account = await context.addressOr(address);
      const connection = await context.connect();
      const { packs, lines } = await describePacks(connection, await readPacksOf(connection, account));
      return { json: { account, packs }, lines: packs.length === 0 ? [`${account} has bought no pack.`] : lines };
    },
  });
}
