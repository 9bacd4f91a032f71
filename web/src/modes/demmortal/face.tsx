import { addressesOf, type Connection } from "../../../../src/core/sdk";
import { IDemmortalRenderer__factory } from "../../../../src/core/sdk/generated";
import {
  ABILITIES,
  ABILITY_NAMES,
  type DemmortalCard,
  GUILD_NAMES,
  GUILDS,
} from "../../../../src/modes/demmortal/engine";
import { artRead } from "../../chain/art";
import type { Read } from "../../chain/read";
import { CardFace } from "../../ui/card-face";

export interface ShownCard {
  id: number;
  /** Null before the reveal. */
  card: DemmortalCard | null;
  potl?: number;
}

export function renderer(connection: Connection) {
  return IDemmortalRenderer__factory.connect(addressesOf(connection, "demmortal").renderer, connection.runner);
}

/** Asks the renderer, not `tokenURI`, so that a past draw shows a card as it was before a burn or an upgrade. */
export function artOf({ id, card, potl }: ShownCard): Read<string> | undefined {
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

/** A card just as it is given. It has no picture until its POTL is known. */
export function GivenFace(shown: ShownCard) {
  return <CardFace game="demmortal" art={artOf(shown)} name={`#${shown.id}`} lines={linesOf(shown.card)} />;
}
