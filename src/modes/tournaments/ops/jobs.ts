import type { Job, JobFinder, ModeJobs, Seeds, Winner } from "../../../core/ops/keeper/jobs";
import type { Connection } from "../../../core/sdk";
import {
  nextTournamentStep,
  readLiveTournaments,
  readTournament,
  readTournamentDetails,
  readTournaments,
  type TournamentRecord,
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

/** In each phase. Work takes a tournament out of its phase, so the others' turn comes. */
const TOURNAMENTS_PER_LOOK = 50;
const STEPS_PER_JOB = 64;
const WINNERS_AMONG = 10;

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
  for (const id of ["playing", "due", "refunding"].flatMap((phase) => idsIn(phase).slice(0, TOURNAMENTS_PER_LOOK))) {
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

async function readWinners(connection: Connection): Promise<Winner[]> {
  const winners: Winner[] = [];
  for (const { id, phase } of (await readTournaments(connection, { limit: WINNERS_AMONG })).tournaments) {
    if (phase !== "finished") continue;
    const { entries, champion } = await readTournamentDetails(connection, id);
    if (champion === null) continue;
    const text = `${entries[champion].player} has won tournament ${id}, of ${entries.length} players.`;
    winners.push({ key: `tournament ${id}`, text });
  }
  return winners;
}

export const tournamentJobs: ModeJobs = {
  finders: { tournaments },
  overtakenErrors: ["TournamentInWrongPhase", "EntryIsNotSealed"],
  readWinners,
};
