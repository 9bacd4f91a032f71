import { existsSync } from "node:fs";
import { z } from "zod";
import { type Cli, PAYS, SENDS } from "../../../core/cli/command";
import { accountArgument, type Context } from "../../../core/cli/context";
import { readUserFile } from "../../../core/cli/files";
import { countOf, showTime } from "../../../core/cli/layout";
import { type Allowlist, allowlistsFileOf, decimalSchema, parseAmount, wholeNumberText } from "../../../core/formats";
import { readHeader, showEther } from "../../../core/sdk";
import { buyersListFormat } from "../../../core/sdk/allowlist-tree";
import { MAX_SUPPLY } from "../engine";
import {
  describeCollectionPhase,
  mintDemmortalCards,
  mintOutlook,
  readDemmortalCollection,
  readDemmortalEdition,
  readPhaseStandings,
} from "../sdk";
import { etherReport } from "./shared";

const allowlist = z
  .string()
  .optional()
  .describe("the published allowlists, or one as a spreadsheet saved it (default: the file beside the record)");

async function loadAllowlists(context: Context, given: string | undefined): Promise<Allowlist[]> {
  const file = given ?? allowlistsFileOf(context.recordFile());
  if (given === undefined && !existsSync(file)) return [];
  return readUserFile(file, buyersListFormat);
}

export function registerMintCommands(cli: Cli): void {
  cli.command("lottery may-mint", {
    summary: "Say whether and when an account may buy cards, and find its allowlist proofs",
    args: { address: accountArgument },
    options: { allowlist },
    uses: SENDS,
    async run(input, context) {
      const account = await context.addressOr(input.address);
      const connection = await context.connect();
      const { phase, price, maxPerMint, deadline } = await readDemmortalCollection(connection);
      const edition = await readDemmortalEdition(connection);
      const phases = await readPhaseStandings(
        connection,
        edition,
        account,
        await loadAllowlists(context, input.allowlist),
      );
      const answer = (mayMint: boolean, from: number | null, text: string, ...notes: string[]) =>
        etherReport({ account, mayMint, from, phases }, [`${mayMint ? "Yes" : "No"}: ${text}.`, ...notes]);

      if (phase !== "sale") return answer(false, null, describeCollectionPhase(phase));
      if (phases.length === 0) {
        const offer = `up to ${countOf(maxPerMint, "card")} at a time, at ${showEther(price)} each`;
        return answer(true, null, `anyone may mint ${offer}, until ${showTime(deadline)}`);
      }
      const { open, next, text } = mintOutlook(phases, (await readHeader(connection, "latest")).timestamp);
      const hint = phases.some(({ admitted }) => admitted === null)
        ? [`Put the operator's allowlists at ${allowlistsFileOf(context.recordFile())}, or give --allowlist FILE.`]
        : [];
      return answer(open !== null, (open ?? next)?.start ?? null, text, ...hint);
    },
  });

  cli.command("lottery mint", {
    summary: "Buy cards, which stay hidden until the reveal",
    args: { quantity: wholeNumberText(1, MAX_SUPPLY).prefault("1").describe("how many") },
    options: {
      allowlist,
      maxPrice: decimalSchema.optional().describe("the most ETH for one card, in case a dearer phase has opened"),
    },
    uses: PAYS,
    async run(input, context) {
      const maxPrice = input.maxPrice === undefined ? undefined : parseAmount(input.maxPrice, "--max-price");
      const connection = await context.connectToSend();
      const allowlists = await loadAllowlists(context, input.allowlist);
      const minted = await mintDemmortalCards(connection, input.quantity, { allowlists, maxPrice });
      const { ids, paid } = minted;
      const range = ids.length === 1 ? `card #${ids[0]}` : `cards #${ids[0]} to #${ids.at(-1)}`;
      return etherReport(minted, [`Minted ${range} for ${showEther(paid)}.`]);
    },
  });
}
