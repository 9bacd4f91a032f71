// A tournament's games as the engine plays them, whether or not the contract has settled them yet.
import { InputError, type StreamOrigin } from "../../../core/engine";
import { addressesOf, type Connection, forGame, peekSeed } from "../../../core/sdk";
import { type BattleTrace, type DeckDesigns, type Design, fighterOf } from "../../pepemon/engine";
import { readDesigns } from "../../pepemon/sdk";
import { playTournament, playTournamentGame, type TournamentTrace } from "../engine";
import { readEntryDesignIds, readTournament, readTournamentEntries } from "./records";

type Designs = Partial<Record<number, Design>>;

/** All that it takes to show a tournament's games. */
export interface PlayedTournament {
  origin: StreamOrigin;
  /** `designIds` has the Pepemon first, and is null for an entry that was not opened. */
  entries: { player: string; designIds: number[] | null }[];
  designs: Designs;
  trace: TournamentTrace;
}

export function deckOfDesignIds([pepemonId, ...actionIds]: readonly number[], designs: Designs): DeckDesigns {
  const misfit = (id: number, expected: string) =>
    new InputError(`a deck has design ${id}, which is no known ${expected}`);
  const pepemon = designs[pepemonId];
  if (pepemon === undefined || !("pepemon" in pepemon)) throw misfit(pepemonId, "Pepemon");
  const cards = actionIds.map((id) => {
    const design = designs[id];
    if (design === undefined || !("action" in design)) throw misfit(id, "action card");
    return design;
  });
  return { pepemon, cards };
}

/** One game of a match, turn by turn. Games count from 0. */
export function replayPlayedGame(
  { origin, entries, designs }: PlayedTournament,
  match: { id: number; entries: readonly number[] },
  game: number,
): BattleTrace {
  const [first, second] = match.entries.map((entry) =>
    fighterOf(deckOfDesignIds(entries[entry].designIds ?? [], designs)),
  );
  return playTournamentGame([first, second], origin, match.id, game);
}

/** Each entry's player and, once it is opened, its deck. */
export async function readOpenedDecks(connection: Connection, id: number) {
  const entries: PlayedTournament["entries"] = [];
  for (const entry of await readTournamentEntries(connection, id)) {
    entries.push({ player: entry.player, designIds: await readEntryDesignIds(connection, id, entry) });
  }
  const used = entries.flatMap(({ designIds }) => designIds ?? []);
  return { entries, designs: used.length > 0 ? await readDesigns(connection, used) : {} };
}

/** Plays a tournament as soon as its seed exists, before anyone has settled it. Null until then, and if it has no game. */
export async function previewTournament(connection: Connection, id: number): Promise<PlayedTournament | null> {
  const { ticket, opened, games } = await readTournament(connection, id);
  const seed = ticket === null || opened < 2 ? null : await peekSeed(forGame(connection, "pepemon"), ticket);
  if (seed === null) return null;
  const { entries, designs } = await readOpenedDecks(connection, id);
  const { chainId, streamVersion } = connection.deployment;
  const origin = { chainId, streamVersion, contract: addressesOf(connection, "tournaments").tournaments, id, seed };
  const fighters = entries.map(({ designIds }) => designIds && fighterOf(deckOfDesignIds(designIds, designs)));
  return { origin, entries, designs, trace: playTournament(fighters, games, origin) };
}
