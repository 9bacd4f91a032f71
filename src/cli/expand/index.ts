import { z } from "zod";
import { type Cli, OWNS } from "../../core/cli/command";
import { showDoubt } from "../../core/cli/context";
import { readUserFile } from "../../core/cli/files";
import { keepingImages } from "../../core/cli/images";
import type { Commands } from "../../core/cli/mode";
import { countOf, showTime, wholeNumberText } from "../../core/formats";
import type { Connection } from "../../core/sdk";
import { addHouseDecks, addLeagueSeason, readLeagueSeason } from "../../modes/league/sdk";
import { seedOption } from "../../modes/pepemon/cli/options";
import { deckDesignIds, MAX_BATTLES } from "../../modes/pepemon/engine";
import { expansionFormat } from "../../modes/pepemon/formats/expansion";
import { loadSetImages } from "../../modes/pepemon/ops/set-images";
import {
  addDesigns,
  addFormat,
  addKit,
  describeNewImages,
  readDeckFormat,
  rescheduleSales,
} from "../../modes/pepemon/sdk";
import { addPack } from "../../modes/shop/sdk";
import { type ExpansionPlan, type NewSeason, planExpansion } from "./plan";
import { describeBalance, describeExpansion } from "./terms";

async function addSeason(connection: Connection, formatId: number, { terms, house }: NewSeason) {
  const { seasonId } = await addLeagueSeason(connection, {
    ...terms,
    formatId,
    house: await addHouseDecks(connection, house),
  });
  return readLeagueSeason(connection, seasonId);
}

/** The season comes before the sales, so that they begin at a start which the league has accepted. */
async function addAfterDesigns(connection: Connection, plan: ExpansionPlan) {
  const { formatId } = await addFormat(connection, plan.format.name, plan.format.designs);
  const season = plan.newSeason ? await addSeason(connection, formatId, plan.newSeason) : plan.season;
  const sale = { saleStart: season?.start };
  if (plan.needsPack) await addPack(connection, await readDeckFormat(connection, formatId), sale);
  for (const kit of plan.newKits) await addKit(connection, kit.name, deckDesignIds(kit, plan.catalogue), sale);
  await rescheduleSales(connection, plan.withheld, sale.saleStart ?? 0);
  return { formatId, season };
}

function register(cli: Cli): void {
  cli.command("expand", {
    args: { file: z.string().describe("an expansion file; what is on chain already is skipped") },
    options: {
      battles: wholeNumberText(1, MAX_BATTLES)
        .prefault("2000")
        .describe("how many battles two decks play for the balance report"),
      seed: seedOption,
    },
    uses: OWNS,
    async run({ file, battles, seed }, context) {
      const expansion = await readUserFile(file, expansionFormat);
      const { designs, files } = await loadSetImages(expansion, file);
      const connection = await context.connectToSend();
      const plan = await planExpansion(connection, expansion);
      const { format, newDesigns, newKits, needsPack, newSeason, withheld } = plan;
      const images = await describeNewImages(connection, designs);
      const isNew = needsPack || newSeason !== undefined || newKits.length + withheld.length + images.length > 0;

      const balance = isNew ? describeBalance(expansion, plan, { battles, seed }, context) : undefined;
      const told = { name: format.name, balance: balance?.json ?? null };
      if (balance) {
        const { terms, doubts } = await describeExpansion(connection, plan);
        context.warn(...balance.terms, "", ...images, ...terms, ...[...balance.doubts, ...doubts].map(showDoubt));
        if (!(await context.agrees(`Add ${format.name}? It cannot be undone.`))) {
          const legalFrom = (plan.season ?? newSeason?.terms)?.start ?? null;
          return { json: { ...told, added: false, legalFrom }, lines: ["Nothing was added."] };
        }
      }

      const { added } = await keepingImages(context, files, () => addDesigns(connection, designs));
      const { formatId, season } = await addAfterDesigns(connection, plan);
      const kits = newKits.map(({ name }) => name);
      const counts = `${countOf(newDesigns.length, "design")}, ${countOf(Number(needsPack), "pack")} and ${countOf(kits.length, "kit")}`;
      return {
        json: {
          ...told,
          added: isNew,
          legalFrom: season?.start ?? null,
          formatId,
          seasonId: season?.id ?? null,
          designs: added,
          kits,
        },
        lines: [
          isNew ? `Added ${counts}.` : "All of this expansion is on chain already.",
          `${format.name} is format ${formatId}${season ? `, and season ${season.id} plays it from ${showTime(season.start)}` : ""}.`,
        ],
      };
    },
  });
}

export const commands: Commands = { register };
