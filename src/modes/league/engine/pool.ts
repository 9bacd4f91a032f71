import { picksFrom, type Words } from "../../../core/engine";

export const GHOST_PLACES = 4;
/** A pool's ghosts come from this many of the latest wins in the entrant's band. */
export const RECENT_WINS = 8;

export const bandOf = (rating: number) => Math.floor(rating / 100);

/** A house deck's id, or a deck version's. */
export interface DeckRef {
  isHouse: boolean;
  id: number;
}

/** One of a season's house decks. */
export interface HouseRating {
  id: number;
  rating: number;
}

/** A won battle, with the rating at its entry. */
export interface LeagueWin {
  id: number;
  player: string;
  deck: DeckRef;
  rating: number;
}

/** One of the foes in a pool: a house deck, or a ghost, which is a copy of a deck with which another player has won. */
export interface LeagueFoe {
  /** The battle that a ghost won. Null for a house deck. */
  ghostOf: number | null;
  deck: DeckRef;
  rating: number;
}

/**
 * The foes that an entry may meet, all equally likely: every house deck, and then the latest ghosts.
 * @param house By ascending rating.
 * @param wins Those in the entrant's band that were settled before the entry, oldest first.
 */
export function leaguePool(
  entrant: { player: string; rating: number },
  house: readonly HouseRating[],
  wins: readonly LeagueWin[],
): LeagueFoe[] {
  const ghosts = wins
    .slice(-RECENT_WINS)
    .reverse()
    .filter(({ player }, i, all) => player !== entrant.player && all.findIndex((win) => win.player === player) === i)
    .slice(0, Math.min(GHOST_PLACES, house.length));
  return [
    ...house.map(({ id, rating }) => ({ ghostOf: null, deck: { isHouse: true, id }, rating })),
    ...ghosts.map(({ id, deck, rating }) => ({ ghostOf: id, deck, rating })),
  ];
}

/** The place in a pool that a battle's "league-foe" stream picks. */
export function pickLeagueFoe(pool: readonly LeagueFoe[], words: Words): number {
  return picksFrom(words(0))(pool.length);
}
