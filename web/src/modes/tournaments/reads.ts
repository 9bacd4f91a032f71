import type { TokenInfo } from "../../../../src/core/sdk";
import type { DeckFormat } from "../../../../src/modes/pepemon/sdk";
import {
  hasTournamentEnded,
  readTournamentDetails,
  readTournamentDues,
  readTournaments,
  readTournamentSettings,
  type TournamentDetails,
  type TournamentRecord,
  type TournamentSettings,
} from "../../../../src/modes/tournaments/sdk";
import { defineRead } from "../../chain/read";
import { useSession } from "../../chain/session";
import { useRead } from "../../chain/use-read";
import { allOf, type Task } from "../../lib/use-task";
import { FORMATS, TOKENS } from "../pepemon/reads";

export const TOURNAMENTS_PER_PAGE = 8;
const CONTRACT = "tournaments.tournaments";

export const useHasTournaments = () => useSession().network.deployment?.tournaments !== undefined;

const SETTINGS = defineRead({ key: ["tournament settings"], read: readTournamentSettings });

/** What every screen of the tournaments needs. */
export interface Venue {
  settings: TournamentSettings;
  formats: DeckFormat[];
  ppdex: TokenInfo;
}

export function useVenue(): Task<Venue> {
  const tasks = [useRead(SETTINGS), useRead(FORMATS), useRead(TOKENS)] as const;
  return allOf(tasks, (settings, formats, { ppdex }) => ({ settings, formats, ppdex }));
}

/** When the clock alone ends the phase that a tournament is in. */
function phaseEnd({ phase, closesAt, openingSeconds }: TournamentRecord): number | undefined {
  return phase === "entering" ? closesAt : phase === "opening" ? closesAt + openingSeconds : undefined;
}

function firstPhaseEnd(tournaments: readonly TournamentRecord[]): number | undefined {
  const ends = tournaments.flatMap((tournament) => phaseEnd(tournament) ?? []);
  return ends.length > 0 ? Math.min(...ends) : undefined;
}

export const tournamentOf = (id: number) =>
  defineRead<TournamentDetails>({
    key: ["tournament", id],
    read: (chain) => readTournamentDetails(chain, id),
    follows: [CONTRACT],
    staleAt: phaseEnd,
    isFinal: hasTournamentEnded,
  });

export const tournamentsOn = (page: number) =>
  defineRead({
    key: ["tournaments", page],
    read: (chain) => readTournaments(chain, { limit: TOURNAMENTS_PER_PAGE, skip: page * TOURNAMENTS_PER_PAGE }),
    follows: [CONTRACT],
    staleAt: ({ tournaments }) => firstPhaseEnd(tournaments),
  });

/** The newest that a player has entered. Most events of a tournament do not name all its players. */
export const enteredBy = (player: string) =>
  defineRead<TournamentDetails[]>({
    key: ["tournaments of", player],
    async read(chain) {
      const { tournaments } = await readTournaments(chain, { player, limit: TOURNAMENTS_PER_PAGE });
      return Promise.all(tournaments.map(({ id }) => readTournamentDetails(chain, id)));
    },
    followsOwn: { account: player, contracts: [CONTRACT] },
    alsoFollows: (all) => (all.every(hasTournamentEnded) ? [] : [CONTRACT]),
    staleAt: firstPhaseEnd,
  });

export const duesOf = (account: string) =>
  defineRead({
    key: ["tournament dues", account],
    read: (chain) => readTournamentDues(chain, account),
    followsOwn: { account, contracts: [CONTRACT] },
  });
