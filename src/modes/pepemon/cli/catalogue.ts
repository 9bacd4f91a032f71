import { z } from "zod";
import { type Cli, flag, OWNS, READS, type Report } from "../../../core/cli/command";
import { readUserFile } from "../../../core/cli/files";
import { keepingImages } from "../../../core/cli/images";
import { listOf, table } from "../../../core/cli/layout";
import { printable } from "../../../core/formats";
import {
  type ActionKind,
  actionText,
  deckDesignIds,
  type Design,
  designText,
  findNamed,
  type Move,
  resolveDeckList,
} from "../engine";
import { cardSetFormat } from "../formats/card-set";
import { loadSetImages } from "../ops/set-images";
import { addDesigns, addKit, type DeckFormat, describeNewImages, isListed, readCatalogue, readAllKits } from "../sdk";
import { loadCardSet, setOption, sourceOptions, usesChain } from "./deck-sources";
import { loadFormatOrSeasons } from "./formats";
import { describeKit } from "./kit-terms";
import { showLimit } from "./legality";

const KIND_NAMES: Record<ActionKind, string> = {
  offense: "offense",
  defense: "defense",
  specialOffense: "special offense",
  specialDefense: "special defense",
};

/** With a format, each row also shows the design's limit in it. */
function designsReport(designs: readonly Design[], format?: DeckFormat): Report {
  const allowed = format ? [`In ${printable(format.name)}`] : [];
  const limitOf = (designId: number) => (format ? [showLimit(designs[designId - 1], format)] : []);
  const numbered = designs.map((design, index) => ({ designId: index + 1, ...design, text: designText(design) }));
  const move = ({ power, type }: Move) => `${power} ${type}`;
  const pepemonRows = numbered
    .filter((design) => "pepemon" in design)
    .map(({ designId, name, rarity, pepemon: { type, hp, intelligence, speed, defense, normal, strong } }) => {
      return [
        designId,
        name,
        rarity,
        type,
        hp,
        intelligence,
        speed,
        defense,
        move(normal),
        move(strong),
        ...limitOf(designId),
      ];
    });
  const actionRows = numbered
    .filter((design) => "action" in design)
    .map(({ designId, name, rarity, action }) => [
      designId,
      name,
      rarity,
      KIND_NAMES[action.kind],
      ...limitOf(designId),
      actionText(action),
    ]);
  const stats = ["Type", "HP", "Intelligence", "Speed", "Defense", "Normal move", "Strong move"];
  return {
    json: { designs: numbered },
    lines: [
      ...table(["Design", "Pepemon", "Rarity", ...stats, ...allowed], pepemonRows),
      "",
      ...table(["Design", "Action card", "Rarity", "Kind", ...allowed, "Text"], actionRows),
    ],
  };
}

export function registerCatalogueCommands(cli: Cli): void {
  cli.command("catalogue list", {
    summary: "List every card design with its stats or text",
    options: { set: setOption, ...sourceOptions },
    uses: READS,
    async run(choice, context) {
      const { set } = choice;
      const connection = (await usesChain(choice, context)) ? await context.connect() : undefined;
      const designs = connection ? await readCatalogue(connection) : (await loadCardSet({ set })).designs;
      return designsReport(designs, set === undefined ? await loadFormatOrSeasons(undefined, connection) : undefined);
    },
  });

  cli.command("catalogue add", {
    summary: "Add a card set's designs and images for good, as the catalogue's owner",
    args: { file: z.string().describe("a card set file; designs that are there already are skipped") },
    options: { kits: flag("also put the set's starters on sale for good, as the shop's owner") },
    uses: OWNS,
    async run({ file, kits }, context) {
      const { starters, ...set } = await readUserFile(file, cardSetFormat);
      const { designs, files } = await loadSetImages(set, file);
      const connection = await context.connectToSend();
      const listed = await readCatalogue(connection);
      const missing = designs.filter((design) => !isListed(listed, design));
      const onSale = starters.length > 0 ? await readAllKits(connection) : [];
      const unsold = starters.filter(({ name }) => findNamed(onSale, name) === undefined);
      const terms = missing.map((design) => `  ${design.name}, ${design.rarity}: ${designText(design)}`);
      if (terms.length > 0) terms.unshift("These designs are added for good:");
      terms.push(...(await describeNewImages(connection, designs)));
      for (const starter of kits ? unsold : []) {
        terms.push(await describeKit(connection, starter.name, resolveDeckList(starter, [...listed, ...missing])));
      }
      await context.review({ terms });

      const result = await keepingImages(context, files, () => addDesigns(connection, designs));
      const lines = result.added.map(({ designId, name }) => `Added design ${designId}: ${name}.`);
      if (lines.length === 0) lines.push("The catalogue has all of these designs already.");

      const names = unsold.map(({ name }) => name);
      if (kits) {
        const catalogue = await readCatalogue(connection);
        for (const starter of unsold) await addKit(connection, starter.name, deckDesignIds(starter, catalogue));
        lines.push(...names.map((name) => `Put the ${name} kit on sale.`));
      } else if (names.length > 0) {
        lines.push(`Not on sale: the set's starters ${listOf(names)}. Run this again with --kits to sell them.`);
      }
      return { json: { ...result, kits: kits ? names : [], unsoldStarters: kits ? [] : names }, lines };
    },
  });
}
