import { type Cli, SENDS } from "../../../core/cli/command";
import { accountArgument } from "../../../core/cli/context";
import { countOf, table } from "../../../core/cli/layout";
import { showCardIds } from "../../../core/formats";
import { designText } from "../engine";
import { type PepemonCard, readPepemonCardsOf } from "../sdk";

/** One row for each design. */
export function cardsTable(cards: readonly PepemonCard[]): string[] {
  const designs = new Map(
    cards.toSorted((a, b) => a.designId - b.designId).map((card) => [card.designId, card.design]),
  );
  const rows = [...designs].map(([designId, design]) => {
    const ids = cards.filter((card) => card.designId === designId).map(({ id }) => id);
    return [ids.length, design.name, design.rarity, showCardIds(ids), designText(design)];
  });
  return table(["Copies", "Card", "Rarity", "Ids", "Text"], rows);
}

export function registerCardCommands(cli: Cli): void {
  cli.command("cards", {
    args: { address: accountArgument },
    uses: SENDS,
    async run({ address }, context) {
      const holder = await context.addressOr(address);
      const cards = await readPepemonCardsOf(await context.connect(), holder);
      const details = cards.length > 0 ? cardsTable(cards) : ["`fairdeck shop list` shows the starter kits."];
      return { json: { holder, cards }, lines: [`${holder} holds ${countOf(cards.length, "card")}.`, ...details] };
    },
  });
}
