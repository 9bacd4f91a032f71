import { type Cli, SENDS } from "../../../core/cli/command";
import { accountArgument } from "../../../core/cli/context";
import { countOf, table } from "../../../core/cli/layout";
import { showCardIds } from "../../../core/formats";
import { designText, findSpares } from "../engine";
import {
  type DeckFormat,
  type PepemonCard,
  readPepemonCardsOf,
  readPlannedFormat,
  readSavedDeckCards,
  readSeasonFormat,
} from "../sdk";
import { showLimit } from "./legality";

const TERMINAL_WIDTH = 80;

/** Breaks text at spaces, into lines that fit a terminal after `indent`. */
function wrapped(text: string, indent: number): string[] {
  const lines = text.match(new RegExp(`\\S.{0,${TERMINAL_WIDTH - indent - 1}}(?= |$)`, "g")) ?? [];
  return lines.map((line) => " ".repeat(indent) + line);
}

/** One row for each design, with its text and its cards' ids below. "Allowed" is its limit in `format`. */
export function cardsTable(
  cards: readonly PepemonCard[],
  format: DeckFormat,
  spares?: readonly PepemonCard[],
): string[] {
  const designs = [
    ...new Map(cards.toSorted((a, b) => a.designId - b.designId).map((card) => [card.designId, card.design])),
  ];
  const idsOf = (designId: number, some = cards) =>
    some.filter((card) => card.designId === designId).map(({ id }) => id);
  const [header, ...rows] = table(
    ["Copies", ...(spares ? ["Spare"] : []), "Card", "Rarity", "Allowed"],
    designs.map(([designId, design]) => [
      idsOf(designId).length,
      ...(spares ? [idsOf(designId, spares).length] : []),
      design.name,
      design.rarity,
      showLimit(design, format),
    ]),
  );
  const indent = header.indexOf("Card") + 2;
  return [
    header,
    ...designs.flatMap(([designId, design], i) => [
      rows[i],
      ...wrapped(`${designText(design)} Ids: ${showCardIds(idsOf(designId))}`, indent),
    ]),
  ];
}

export function registerCardCommands(cli: Cli): void {
  cli.command("cards", {
    args: { address: accountArgument },
    uses: SENDS,
    async run({ address }, context) {
      const holder = await context.addressOr(address);
      const connection = await context.connect();
      const [cards, decks, format] = await Promise.all([
        readPepemonCardsOf(connection, holder),
        readSavedDeckCards(connection, holder),
        readSeasonFormat(connection),
      ]);
      const spares = findSpares(cards, { decks, format, plannedFormat: await readPlannedFormat(connection) });
      const details =
        cards.length > 0
          ? [`Spares and limits are those of ${format.name}.`, ...cardsTable(cards, format, spares)]
          : ["`fairdeck shop list` shows the starter kits."];
      return {
        json: { holder, cards, format: format.name, spareIds: spares.map(({ id }) => id) },
        lines: [`${holder} holds ${countOf(cards.length, "card")}.`, ...details],
      };
    },
  });
}
