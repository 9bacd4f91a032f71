import { z } from "zod";
import { type Cli, SENDS } from "../../../core/cli/command";
import { accountArgument } from "../../../core/cli/context";
import { countOf, table } from "../../../core/cli/layout";
import { addressSchema, showCardIds, wholeNumberText } from "../../../core/formats";
import { accountOf } from "../../../core/sdk";
import { designText } from "../engine";
import { type PepemonCard, readDecksOf, readPepemonCardsOf, transferPepemonCards } from "../sdk";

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

  cli.command("give", {
    args: {
      to: addressSchema.describe("who gets them"),
      cardIds: z.array(wholeNumberText(1)).min(1).describe("the cards' ids"),
    },
    uses: SENDS,
    async run({ to, cardIds }, context) {
      const connection = await context.connectToSend();
      const transactions = await transferPepemonCards(connection, to, cardIds);
      const decks = await readDecksOf(connection, await accountOf(connection));
      const broken = decks.filter(({ missingCardId }) => missingCardId !== null);
      return {
        json: { to, cardIds, brokenDeckIds: broken.map(({ id }) => id), transactions },
        lines: [
          `Sent ${countOf(transactions.length, "card")} to ${to}.`,
          ...broken.map(({ id, name }) => `Your deck ${id}, ${name}, lacks a card and cannot play until you edit it.`),
        ],
      };
    },
  });
}
