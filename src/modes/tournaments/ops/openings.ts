import { type Job, type Pass, wakeAtTime } from "../../../core/ops/keeper/jobs";
import { type Beacon, type Connection, ContractError, explainError } from "../../../core/sdk";
import {
  type EntrySecret,
  fetchTimelockBeacon,
  openingCall,
  readTournament,
  readTournamentEntries,
  readTournamentSettings,
  type TimelockTerms,
  type TournamentEntry,
  type TournamentRecord,
  unlockEntry,
  unlockRound,
  unlockTime,
} from "../sdk";

/** Decrypting one takes about a tenth of a second. */
const DECRYPTIONS_PER_LOOK = 32;
/** For an entry whose deck the contract refuses, or whose envelope the RPC will not give. */
const RETRY_SECONDS = 60;

/** What a keeper has learnt of one tournament's opening. */
interface Progress {
  /** The chain's time before which there is nothing to look at. */
  notBefore: number;
  beacon?: Beacon;
  /** By entry. Null for one that its player must open. */
  secrets: Map<number, EntrySecret | null>;
}

interface Look {
  pass: Pass;
  timelock: TimelockTerms;
  decryptionsLeft: number;
}

const progressByConnection = new WeakMap<Connection, Map<number, Progress>>();

/** Undefined if it is to be tried again. */
async function secretOf(
  look: Look,
  tournament: TournamentRecord,
  entry: TournamentEntry,
  { beacon, secrets }: Required<Progress>,
) {
  const { id } = tournament;
  const { connection, log } = look.pass;
  if (secrets.has(entry.index)) return secrets.get(entry.index);
  try {
    const secret = (await unlockEntry(connection, tournament, entry, beacon)) ?? null;
    look.decryptionsLeft--;
    secrets.set(entry.index, secret);
    if (secret === null)
      log("leftSealed", { id, player: entry.player, reason: "its envelope has no timelocked secret" });
    return secret;
  } catch (error) {
    log("failed", { job: "openEntry", id, player: entry.player, reason: explainError(error).message });
    return undefined;
  }
}

/** Undefined for a deck that the contract refuses, which is its player's loss and no failure of the keeper. */
async function openingJob({ connection, log }: Pass, id: number, entry: TournamentEntry, secret: EntrySecret) {
  const call = await openingCall(connection, id, entry.index, secret);
  const fields = { id, player: entry.player };
  try {
    await connection.runner.call?.(call);
    return { job: "openEntry", fields, call: async () => call, urgency: "deadline" } satisfies Job;
  } catch (error) {
    if (!(error instanceof ContractError)) throw error;
    log("leftSealed", { ...fields, reason: error.message });
    return undefined;
  }
}

async function jobsIn(look: Look, id: number, progress: Progress): Promise<Job[]> {
  const { connection, head, log } = look.pass;
  const tournament = await readTournament(connection, id);
  const { closesAt } = tournament;
  const dueSince = unlockTime(look.timelock, closesAt);
  progress.notBefore = dueSince;
  if (head.timestamp < dueSince) return [];
  const round = unlockRound(look.timelock, closesAt);
  const problems: string[] = [];
  const beacon = (progress.beacon ??= await fetchTimelockBeacon(connection, look.timelock, round, (problem) =>
    problems.push(problem),
  ));
  if (beacon === undefined) {
    const reason = problems.join("; ") || "no timelock relay is set";
    log("noBeacon", { id, round, reason });
    if (!connection.timelockUrls?.length) progress.notBefore = Infinity;
    return [];
  }

  const jobs: Job[] = [];
  for (const entry of await readTournamentEntries(connection, id)) {
    if (entry.isOpen) continue;
    if (look.decryptionsLeft === 0) return jobs;
    const secret = await secretOf(look, tournament, entry, { ...progress, beacon });
    const job = secret && (await openingJob(look.pass, id, entry, secret));
    if (job) jobs.push({ ...job, dueSince });
  }
  if (jobs.length === 0) progress.notBefore = head.timestamp + RETRY_SECONDS;
  return jobs;
}

/** Decrypts the entries of the tournaments that are opening, each once, and lists those that can be opened. */
export async function openingJobs(pass: Pass, ids: readonly number[]): Promise<Job[]> {
  const { connection, head } = pass;
  const known = progressByConnection.get(connection);
  const all = new Map(
    ids.map((id): [number, Progress] => [id, known?.get(id) ?? { notBefore: 0, secrets: new Map() }]),
  );
  progressByConnection.set(connection, all);
  const due = [...all].filter(([, { notBefore }]) => head.timestamp >= notBefore);
  const wake = () => all.forEach(({ notBefore }) => wakeAtTime(pass, notBefore));
  if (due.length === 0) return (wake(), []);

  const { timelock } = await readTournamentSettings(connection);
  const look = { pass, timelock, decryptionsLeft: DECRYPTIONS_PER_LOOK };
  const jobs: Job[] = [];
  for (const [id, progress] of due) if (look.decryptionsLeft > 0) jobs.push(...(await jobsIn(look, id, progress)));
  if (look.decryptionsLeft === 0) pass.onCutShort?.();
  wake();
  return jobs;
}
