import { z } from "zod";
import { InputError } from "../../engine";
import { actionText, designText } from "../../engine/pepemon";
import type { ActionKind, Design, Move } from "../../engine/pepemon";
import { addDesigns, readCatalogue } from "../../sdk";
import { type Cli, flag, READS, type Report, SENDS } from "../command";
import { table } from "../layout";
import { loadCardSet, setOption } from "./deck-sources";

const KIND_NAMES: Record<ActionKind, string> = {
  offense: "offense",
  defense: "defense",
  specialOffense: "special offense",
  specialDefense: "special defense",
};

function designsReport(designs: readonly Design[]): Report {
  const numbered = designs.map((design, index) => ({ designId: index + 1, ...design, text: designText(design) }));
  const move = ({ power, type }: Move) => `${power} ${type}`;
  const pepemonRows = numbered
    .filter((design) => "pepemon" in design)
    .map(({ designId, name, rarity, pepemon: { type, hp, intelligence, speed, defense, normal, strong } }) => {
      return [designId, name, rarity, type, hp, intelligence, speed, defense, move(normal), move(strong)];
    });
  const actionRows = numbered
    .filter((design) => "action" in design)
    .map(({ designId, name, rarity, action }) => [designId, name, rarity, KIND_NAMES[action.kind], actionText(action)]);
  const stats = ["Type", "HP", "Intelligence", "Speed", "Defense", "Normal move", "Strong move"];
  return {
    json: { designs: numbered },
    lines: [
      ...table(["Design", "Pepemon", "Rarity", ...stats], pepemonRows),
      "",
      ...table(["Design", "Action card", "Rarity", "Kind", "Text"], actionRows),
    ],
  };
}

export function registerCatalogueCommands(cli: Cli): void {
  cli.command("catalogue list", {
    summary: "List every card design with its stats or text",
    options: { set: setOption, onChain: flag("list the deployment's catalogue instead of the cards that ship") },
    uses: READS,
    async run({ set, onChain }, context) {
      if (onChain && set !== undefined) throw new InputError("give --set or --on-chain, not both");
      return designsReport(
        onChain ? await readCatalogue(await context.connect()) : (await loadCardSet({ set })).designs,
      );
    },
  });

  cli.command("catalogue add", {
    summary: "Add a card set's designs for good, as the catalogue's owner",
    args: { file: z.string().describe("a card set file; designs that are there already are skipped") },
    uses: SENDS,
    async run({ file }, context) {
      const { designs } = await loadCardSet({ set: file });
      const result = await addDesigns(await context.connectToSend(), designs);
      const lines = result.added.map(({ designId, name }) => `Added design ${designId}: ${name}.`);
      return { json: result, lines: lines.length > 0 ? lines : ["The catalogue has all of these designs already."] };
    },
  });
}
