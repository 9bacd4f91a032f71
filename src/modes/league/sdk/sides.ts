import type { Connection } from "../../../core/sdk";
import { readDeckTitle, readHouseLists } from "../../pepemon/sdk";
import type { DeckRef } from "../engine";
import { type LeagueBattle, readLeagueBattle, readLeaguePool } from "./battles";

/** Who met in a league battle, by name. */
export interface LeagueSides {
  deckName: string;
  /** Null unless the battle was fought. `player` is a ghost's player, and null for a house deck. */
  foe: { name: string; player: string | null; rating: number } | null;
}

async function readDeckName(connection: Connection, { isHouse, id }: DeckRef): Promise<string> {
  return (isHouse ? (await readHouseLists(connection, [id]))[0] : await readDeckTitle(connection, id)).name;
}

/** The names of each battle's deck and foe, for a history. A deck that appears in several battles is read once. */
export async function readLeagueSides(
  connection: Connection,
  battles: readonly LeagueBattle[],
): Promise<LeagueSides[]> {
  const names = new Map<string, string>();
  async function nameOf(deck: DeckRef) {
    const key = `${deck.isHouse} ${deck.id}`;
    const name = names.get(key) ?? (await readDeckName(connection, deck));
    names.set(key, name);
    return name;
  }
  async function foeOf({ id, result, foePlace }: LeagueBattle) {
    if (result !== "won" && result !== "lost") return null;
    const { deck, rating, ghostOf } = (await readLeaguePool(connection, id))[foePlace];
    // A ghost may be a house deck on loan, so its player comes from its battle and not from its deck.
    const player = ghostOf === null ? null : (await readLeagueBattle(connection, ghostOf)).player;
    return { name: await nameOf(deck), player, rating };
  }
  const sides = [];
  for (const battle of battles) sides.push({ deckName: await nameOf(battle.deck), foe: await foeOf(battle) });
  return sides;
}
