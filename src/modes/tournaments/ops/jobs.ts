import { readMany } from "../../../core/ops/keeper/job-batch";
import type { Job, JobFinder, ModeJobs, ResultReader, Seeds } from "../../../core/ops/keeper/jobs";
import type { Connection } from "../../../core/sdk";
import {
  nextTournamentStep,
  readLiveTournaments,
  readTournament,
  readTournamentDetails,
  tournamentPhaseOf,
  type TournamentRecord,
  tournamentsContract,
} from "../sdk";
import { openingJobs } from "./openings";

declare module "../../../core/ops/keeper/log" {
  interface KeeperJobs {
    openEntry: true;
    startTournament: true;
    settleTournament: true;
    releaseTournament: true;
  }
}

/**
 * The most tournaments of each phase in one search. Work moves a tournament out of its phase, so the rest get their
 * turn.
 */
const TOURNAMENTS_PER_SEARCH = 50;
const STEPS_PER_JOB = 64;

function stepJobs(connection: Connection, tournament: TournamentRecord, seeds: Seeds): Job[] {
  const { id, phase, ticket, stepsLeft, entered, closesAt, openingSeconds } = tournament;
  const step = nextTournamentStep(connection, tournament, seeds.get(ticket ?? 0), STEPS_PER_JOB);
  if (step === undefined) return [];
  const playsOn = phase === "playing" && step.name === "settle" ? (ticket as number) : undefined;
  // With fewer than two entries there is no opening.
  const dueSince = ticket === null ? closesAt + (entered < 2 ? 0 : openingSeconds) : undefined;
  return [{ job: `${step.name}Tournament`, fields: { id, stepsLeft }, call: step.call, ticket: playsOn, dueSince }];
}

const tournaments: JobFinder = async (pass) => {
  const { connection } = pass;
  const live = await readLiveTournaments(connection);
  const idsIn = (wanted: string) => live.filter(({ phase }) => phase === wanted).map(({ id }) => id);
  const records: TournamentRecord[] = [];
  for (const id of ["playing", "due", "refunding"].flatMap((phase) => idsIn(phase).slice(0, TOURNAMENTS_PER_SEARCH))) {
    records.push(await readTournament(connection, id));
  }
  return {
    tickets: records.flatMap(({ phase, ticket }) => (phase === "playing" ? (ticket as number) : [])),
    jobs: async (seeds) => [
      ...(await openingJobs(pass, idsIn("opening"))),
      ...records.flatMap((tournament) => stepJobs(connection, tournament, seeds)),
    ],
  };
};

const results: ResultReader = {
  readCount: async (connection) => Number(await tournamentsContract(connection).tournamentCount()),
  async readEnded(connection, ids) {
    const contract = tournamentsContract(connection);
    const views = await readMany(
      connection,
      await Promise.all(ids.map((id) => contract.tournament.populateTransaction(id))),
    );
    const phaseIn = (view: string) =>
      tournamentPhaseOf(contract.interface.decodeFunctionResult("tournament", view)[0] as { phase: bigint });
    return ids.filter((_, i) => ["finished", "refunding", "refunded"].includes(phaseIn(views[i])));
  },
  async readWinners(connection, id) {
    const { entries, champion } = await readTournamentDetails(connection, id);
    if (champion === null) return [];
    const text = `${entries[champion].player} has won tournament ${id}, of ${entries.length} players.`;
    return [{ key: `tournament ${id}`, text }];
  },
};

export const tournamentJobs: ModeJobs = {
  finders: { tournaments },
  overtakenErrors: ["TournamentInWrongPhase", "EntryIsNotSealed"],
  results,
};
