import { cardNounOf, type CollectionName } from "../../../core/formats";
import { type Connection, countOf } from "../../../core/sdk";
import { ABILITY_NAMES, GUILD_NAMES } from "../../demmortal/engine";
import { readCraftDrops } from "../../demmortal/sdk/drops";
import { originOfPiece } from "../../demmortal/sdk/pieces";
import { readDesigns } from "../../pepemon/sdk/catalogue";
import type { CardRef } from "../formats/swap-link";
import type { MarketCard } from "./look";

type Names = Parameters<typeof cardNounOf>[0];

/** "Pepemon cards", under the deployment's own name for the game. */
export const collectionTitle = (deployment: Names, collection: CollectionName) =>
  `${cardNounOf(deployment, collection)}s`;

/** "Pepemon card 17", under the deployment's own name for the game. */
export const cardTitle = (deployment: Names, { collection, id }: CardRef) =>
  `${cardNounOf(deployment, collection)} ${id}`;

/** Tells a card from every other, in any deployment. To show one, use `cardTitle`. */
export const cardLabel = (card: CardRef) => cardTitle({}, card);

/** In groups, such as [["Smith"], ["Talent 3", "C# 2", "M# 1"], ["4 POTL", "1 unclaimed piece"]]. */
export function demmortalFacts({ traits, potl, unclaimedPieces }: MarketCard): string[][] {
  if (traits === null) return [["Unrevealed"]];
  const numbers =
    traits.guild === "god"
      ? []
      : [[`${ABILITY_NAMES[traits.ability]} ${traits.power}`, `C# ${traits.c}`, `M# ${traits.m}`]];
  const pieces = traits.guild === "smith" ? [countOf(unclaimedPieces, "unclaimed piece")] : [];
  return [[GUILD_NAMES[traits.guild]], ...numbers, [`${potl} POTL`, ...pieces]];
}

/** Reads what it takes to say what each of these cards is, such as "Lily Pad, common". */
export async function readCardDescriber(connection: Connection, cards: readonly MarketCard[]) {
  const live = (collection: CollectionName) => cards.filter((card) => card.collection === collection && card.holder);
  const designIds = live("pepemon").map(({ kind }) => kind);
  const designs = designIds.length > 0 ? await readDesigns(connection, designIds) : {};
  const drops = live("pieces").length > 0 ? await readCraftDrops(connection) : [];
  return (card: MarketCard): string => {
    if (card.holder === null) return "burned, or never minted";
    if (card.collection === "demmortal") return demmortalFacts(card).flat().join(", ");
    if (card.collection === "pepemon") return `${designs[card.kind].name}, ${designs[card.kind].rarity}`;
    const { dropId, cardId } = originOfPiece(card.id);
    return `${drops[dropId - 1].name}, of Smith #${cardId}`;
  };
}
