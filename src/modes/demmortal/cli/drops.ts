import path from "node:path";
import { z } from "zod";
import { type Cli, OWNS, READS, type Report, SENDS } from "../../../core/cli/command";
import type { Context } from "../../../core/cli/context";
import { keepingImages } from "../../../core/cli/images";
import { countOf, table } from "../../../core/cli/layout";
import { InputError } from "../../../core/engine";
import {
  addressSchema,
  baseUrlSchema,
  imageFileNameSchema,
  showValue,
  validate,
  wholeNumberText,
} from "../../../core/formats";
import { type ImageFile, imageLoader } from "../../../core/ops/images";
import { MAX_SUPPLY } from "../engine";
import {
  airdropCraftDrop,
  claimCraftDrop,
  CRAFT_BATCH_SIZE,
  type CraftDelivery,
  describeDropImage,
  openCraftDrop,
  readCardsDueAPiece,
  readCraftDrops,
} from "../sdk";
import { cardIdText, givenOrAll, optionalList } from "./shared";
import { showIds } from "./story";

const deliveryArguments = {
  drop: wholeNumberText(1).describe("the drop's id"),
  cards: optionalList(cardIdText, "the Smiths (default: all that are due a piece)"),
};
const batchSizeOption = wholeNumberText(1, MAX_SUPPLY)
  .prefault(String(CRAFT_BATCH_SIZE))
  .describe("pieces in one transaction");

function deliveryReport(delivery: CraftDelivery, among: string): Report {
  const { dropId, cardIds } = delivery;
  const delivered = `Delivered ${countOf(cardIds.length, "piece")} of drop ${dropId}, for ${showIds(cardIds)}.`;
  return {
    json: delivery,
    lines: [cardIds.length > 0 ? delivered : `None of ${among} is due a piece of drop ${dropId}.`],
  };
}

async function loadDropImage(file?: string, baseUrl?: string) {
  const files: ImageFile[] = [];
  if (file === undefined) {
    if (baseUrl !== undefined) throw new InputError("--base-url goes with --image");
    return { files };
  }
  const load = imageLoader({ folder: path.dirname(file), baseUrl }, ".", files);
  return { image: await load(validate(imageFileNameSchema, path.basename(file), "--image")), files };
}

/** A script is shown the terms too, but is not asked, since it has nobody to answer. */
async function confirmAirdrop(context: Context, dropId: number, count: number): Promise<void> {
  context.warn(
    `This delivers ${countOf(count, "piece")} of drop ${dropId} to the Smiths' current holders, and cannot be undone.`,
    "A Smith that is listed for sale will no longer bring its buyer that piece.",
  );
  if (context.isInteractive && !(await context.agrees("Deliver them?"))) throw new InputError("nothing was sent");
}

export function registerDropCommands(cli: Cli): void {
  cli.group("lottery drop", "Craft drops: one piece of each for every Smith");

  cli.command("lottery drop list", {
    summary: "List the drops, and how many Smiths are still due a piece",
    args: { address: addressSchema.optional().describe("count only this holder's Smiths") },
    uses: READS,
    async run({ address }, context) {
      const connection = await context.connect();
      const drops = [];
      for (const drop of await readCraftDrops(connection)) {
        drops.push({ ...drop, due: await readCardsDueAPiece(connection, drop.id, address) });
      }
      const rows = drops.map(({ id, name, delivered, due }) => [id, name, delivered, due.length]);
      const lines = rows.length > 0 ? table(["Drop", "Name", "Delivered", "Due"], rows) : ["No drop has been opened."];
      return { json: { drops }, lines };
    },
  });

  cli.command("lottery drop open", {
    summary: "Open a drop (owner only)",
    args: { name: z.string().trim().min(1).describe("its name, of up to 64 bytes") },
    options: {
      image: z.string().optional().describe("its image's file: a small SVG to store on chain, or any with --base-url"),
      baseUrl: baseUrlSchema.optional().describe("where you host that file, on https or ipfs"),
    },
    uses: OWNS,
    async run({ name, image: file, baseUrl }, context) {
      const { image, files } = await loadDropImage(file, baseUrl);
      const connection = await context.connectToSend();
      const namesake = (await readCraftDrops(connection)).find((drop) => drop.name === name);
      await context.review({
        terms: [
          `The drop ${showValue(name)} gives each Smith one piece. It can never be closed or renamed.`,
          ...(await describeDropImage(connection, name, image)),
        ],
        doubts: namesake && [`Drop ${namesake.id} has that name already.`],
      });
      const opened = await keepingImages(context, files, () => openCraftDrop(connection, name, image));
      return { json: { ...opened, name }, lines: [`Drop ${opened.id} is open: ${name}`] };
    },
  });

  cli.command("lottery drop claim", {
    summary: "Claim the pieces of your Smiths",
    args: deliveryArguments,
    options: { batchSize: batchSizeOption },
    uses: SENDS,
    async run({ drop, cards, batchSize }, context) {
      const cardIds = givenOrAll(cards);
      const delivery = await claimCraftDrop(await context.connectToSend(), drop, { cardIds, batchSize });
      return deliveryReport(delivery, cardIds ? "these cards" : "your cards");
    },
  });

  cli.command("lottery drop airdrop", {
    summary: "Deliver pieces to the Smiths' holders (owner only); in a terminal, it asks first",
    args: deliveryArguments,
    options: { batchSize: batchSizeOption },
    uses: OWNS,
    async run({ drop, cards, batchSize }, context) {
      const connection = await context.connectToSend();
      const given = givenOrAll(cards);
      const due = await readCardsDueAPiece(connection, drop);
      const count = due.filter((id) => given?.includes(id) ?? true).length;
      if (count > 0) await confirmAirdrop(context, drop, count);
      const delivery = await airdropCraftDrop(connection, drop, { cardIds: given ?? due, batchSize });
      return deliveryReport(delivery, given ? "these cards" : "the cards");
    },
  });
}
