import type { Connection } from "../../../core/sdk";
import { readDeckTitle, readHouseLists } from "../../pepemon/sdk";
import type { DeckRef } from "../engine";
import { type LeagueBattle, readLeaguePool } from "./battles";

/** Who met in a league battle, by name. */
export interface LeagueSides {
  deckName: string;
  /** Null unless the battle was fought. `player` is a ghost's owner, and null for a house deck. */
  foe: { name: string; player: string | null; rating: number } | null;
}

async function readTitle(connection: Connection, { isHouse, id }: DeckRef) {
  if (!isHouse) return readDeckTitle(connection, id);
  const [{ name }] = await readHouseLists(connection, [id]);
  return { name, owner: null };
}

/** The names of each battle's deck and foe, for a history. A deck that appears in several battles is read once. */
export async function readLeagueSides(
  connection: Connection,
  battles: readonly LeagueBattle[],
): Promise<LeagueSides[]> {
  const titles = new Map<string, Awaited<ReturnType<typeof readTitle>>>();
  async function titleOf(deck: DeckRef) {
    const key = `${deck.isHouse} ${deck.id}`;
    const title = titles.get(key) ?? (await readTitle(connection, deck));
    titles.set(key, title);
    return title;
  }
  async function foeOf({ id, result, foePlace }: LeagueBattle) {
    if (result !== "won" && result !== "lost") return null;
    const { deck, rating } = (await readLeaguePool(connection, id))[foePlace];
    const { name, owner } = await titleOf(deck);
    return { name, player: owner, rating };
  }
  const sides = [];
  for (const battle of battles) sides.push({ deckName: (await titleOf(battle.deck)).name, foe: await foeOf(battle) });
  return sides;
}
