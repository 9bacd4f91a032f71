import { printable } from "../../../../src/core/formats";
import { addressesOf, type Connection } from "../../../../src/core/sdk";
import { IDemmortalRenderer__factory } from "../../../../src/core/sdk/generated";
import {
  ABILITIES,
  ABILITY_NAMES,
  type DemmortalCard,
  GUILD_NAMES,
  GUILDS,
} from "../../../../src/modes/demmortal/engine";
import type { CraftPiece } from "../../../../src/modes/demmortal/sdk";
import { artRead } from "../../chain/art";
import type { Read } from "../../chain/read";
import { useRead } from "../../chain/use-read";
import { CardFace, PreloadedArt } from "../../ui/card-face";
import { cardOf } from "./reads";

export interface ShownCard {
  id: number;
  /** Null before the reveal. */
  card: DemmortalCard | null;
  /** Without it, the face shows the POTL that the card has today. */
  potl?: number;
}

function renderer(connection: Connection) {
  return IDemmortalRenderer__factory.connect(addressesOf(connection, "demmortal").renderer, connection.runner);
}

/** Asks the renderer, not `tokenURI`, so that a past draw shows a card as it was before a burn or an upgrade. */
function useArt({ id, card, potl: given }: ShownCard): Read<string> | undefined {
  const today = useRead(card && given === undefined ? cardOf(id) : undefined).value?.potl;
  const potl = given ?? today;
  if (card === null) return artRead(["demmortal", id], (chain) => renderer(chain).unrevealedURI(id));
  if (potl === undefined) return undefined;
  const traits =
    card.guild === "god"
      ? { ability: 0, power: 0, c: 0, m: 0 }
      : { ability: ABILITIES.indexOf(card.ability), power: card.power, c: card.c, m: card.m };
  const info = { guild: GUILDS.indexOf(card.guild), ...traits, potl };
  return artRead(["demmortal", id, info], (chain) => renderer(chain).cardURI(id, info));
}

function linesOf(card: DemmortalCard | null): string[] {
  if (card === null) return ["Unrevealed"];
  if (card.guild === "god") return ["God", "Wins when played"];
  return [GUILD_NAMES[card.guild], `${ABILITY_NAMES[card.ability]} ${card.power}`, `C# ${card.c} · M# ${card.m}`];
}

export function DemmortalFace(shown: ShownCard) {
  return <CardFace game="demmortal" art={useArt(shown)} name={`#${shown.id}`} lines={linesOf(shown.card)} />;
}

export function PreloadedFace(shown: ShownCard) {
  return <PreloadedArt art={useArt(shown)} />;
}

export function PieceFace({ id, dropId, dropName, cardId }: CraftPiece) {
  const art = artRead(["piece", id], (chain) => renderer(chain).pieceURI(dropId, dropName, cardId));
  return <CardFace game="demmortal" art={art} name={printable(dropName)} lines={[`Earned by Smith #${cardId}`]} />;
}
