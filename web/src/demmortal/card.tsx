import { ABILITIES, ABILITY_NAMES, type DemmortalCard, GUILD_NAMES, GUILDS } from "../../../src/engine";
import { addressesOf, type Connection, readDemmortalCard } from "../../../src/sdk";
import { IDemmortalRenderer__factory } from "../../../src/sdk/generated";
import type { ArtSource } from "../chain/art";
import { CardFace } from "../ui/card-face";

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
export function demmortalArt({ id, card, potl }: ShownCard): ArtSource {
  if (card === null)
    return { game: "demmortal", key: `back/${id}`, read: (chain) => renderer(chain).unrevealedURI(id) };
  const traits =
    card.guild === "god"
      ? { ability: 0, power: 0, c: 0, m: 0 }
      : { ability: ABILITIES.indexOf(card.ability), power: card.power, c: card.c, m: card.m };
  const info = { guild: GUILDS.indexOf(card.guild), ...traits };
  const read = async (chain: Connection) =>
    renderer(chain).cardURI(id, { ...info, potl: potl ?? (await readDemmortalCard(chain, id)).potl });
  return { game: "demmortal", key: `card/${id}/${Object.values(info)}/${potl}`, read };
}

function linesOf(card: DemmortalCard | null): string[] {
  if (card === null) return ["Unrevealed"];
  if (card.guild === "god") return ["God", "Wins when played"];
  return [GUILD_NAMES[card.guild], `${ABILITY_NAMES[card.ability]} ${card.power}`, `C# ${card.c} · M# ${card.m}`];
}

export function DemmortalFace(shown: ShownCard) {
  return <CardFace art={demmortalArt(shown)} name={`#${shown.id}`} lines={linesOf(shown.card)} />;
}

export function PieceFace({ dropId, name, cardId }: { dropId: number; name: string; cardId: number }) {
  const read = (chain: Connection) => renderer(chain).pieceURI(dropId, name, cardId);
  const art: ArtSource = { game: "demmortal", key: `piece/${dropId}/${cardId}`, read };
  return <CardFace art={art} name={`Craft drop ${dropId}`} lines={[`For Smith #${cardId}`]} />;
}
