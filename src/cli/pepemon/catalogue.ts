import { actionText, designText } from "../../engine/pepemon";
import type { ActionKind, Design, Move } from "../../engine/pepemon";
import type { Cli, Report } from "../command";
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
    options: { set: setOption },
    run: async ({ set }) => designsReport((await loadCardSet(set)).designs),
  });
}
