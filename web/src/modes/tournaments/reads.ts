import type { TokenInfo } from "../../../../src/core/sdk";
import { WHY_NO_NEW_ENTRIES } from "../../../../src/earlier/tournaments/contract";
import type { DeckFormat } from "../../../../src/modes/pepemon/sdk";
import {
  hasEarlierTournaments,
  hasTournamentEnded,
  previewTournament,
  readTournament,
  readTournamentDetails,
  readTournamentDues,
  readTournamentNeeds,
  readTournaments,
  readTournamentSettings,
  readUnfinished,
  type TournamentDetails,
  type TournamentRecord,
  type TournamentSettings,
} from "../../../../src/modes/tournaments/sdk";
import { defineRead, ANY_TIME } from "../../chain/read";
import { useSession } from "../../chain/session";
import { useRead } from "../../chain/use-read";
import { capitalised } from "../../lib/format";
import { allOf, type Task } from "../../lib/use-task";
import { FORMATS, TOKENS } from "../pepemon/reads";

export const TOURNAMENTS_PER_PAGE = 8;
const CONTRACT = "tournaments.tournaments";

export const useHasTournaments = () => useSession().network.deployment?.tournaments !== undefined;

const SETTINGS = defineRead({ key: ["tournament settings"], read: readTournamentSettings });

const IS_EARLIER = defineRead({ key: ["earlier tournaments"], read: hasEarlierTournaments });

/** What every screen of the tournaments needs. */
export interface TournamentSetup {
  settings: TournamentSettings;
  formats: DeckFormat[];
  ppdex: TokenInfo;
  /** Why nobody can create or enter a tournament on this deployment, if that is so. */
  whyClosed?: string;
}

export function useTournamentSetup(): Task<TournamentSetup> {
  const tasks = [useRead(SETTINGS), useRead(FORMATS), useRead(TOKENS), useRead(IS_EARLIER)] as const;
  return allOf(tasks, (settings, formats, { ppdex }, isEarlier) => ({
    settings,
    formats,
    ppdex,
    whyClosed: isEarlier ? `${capitalised(WHY_NO_NEW_ENTRIES)}.` : undefined,
  }));
}

/** When the clock alone ends the phase that a tournament is in. */
function phaseEnd({ phase, closesAt, openingSeconds }: TournamentRecord): number | undefined {
  return phase === "entering" ? closesAt : phase === "opening" ? closesAt + openingSeconds : undefined;
}

function firstOf(times: (number | undefined)[]): number | undefined {
  const known = times.filter((time) => time !== undefined);
  return known.length > 0 ? Math.min(...known) : undefined;
}

const firstPhaseEnd = (tournaments: readonly TournamentRecord[]) => firstOf(tournaments.map(phaseEnd));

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

/** For a tournament whose seed exists. */
export const previewOf = (id: number, ticket: number) =>
  defineRead({
    key: ["tournament preview", id, ticket],
    read: (chain) => previewTournament(chain, id),
    staleAt: (played) => (played === null ? ANY_TIME : undefined),
  });

/**
 * An unfinished tournament can start to need its player just because time passes, so this also reads their deadlines.
 */
export const needsOf = (account: string) =>
  defineRead({
    key: ["tournament needs", account],
    async read(chain) {
      const unfinished = await Promise.all(
        (await readUnfinished(chain, account)).map((id) => readTournament(chain, id)),
      );
      return { needs: await readTournamentNeeds(chain, account), unfinished };
    },
    followsOwn: { account, contracts: [CONTRACT] },
    alsoFollows: ({ needs, unfinished }) => (needs.length + unfinished.length > 0 ? [CONTRACT] : []),
    staleAt: ({ needs, unfinished }) =>
      firstOf([
        ...unfinished.map(phaseEnd),
        ...needs.map(({ kind, deadline }) => (kind === "invitation" ? deadline : undefined)),
      ]),
  });

export const duesOf = (account: string) =>
  defineRead({
    key: ["tournament dues", account],
    read: (chain) => readTournamentDues(chain, account),
    followsOwn: { account, contracts: [CONTRACT] },
  });
