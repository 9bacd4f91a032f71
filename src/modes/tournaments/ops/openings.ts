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

/** Decrypting an entry takes about a tenth of a second. */
const DECRYPTIONS_PER_SEARCH = 32;
/** The wait before retrying an entry whose deck the contract refuses, or whose envelope the RPC did not return. */
const RETRY_SECONDS = 60;

/** What a keeper has learnt of one tournament's opening. */
interface Progress {
  /** The chain's time before which there is nothing to do. */
  notBefore: number;
  beacon?: Beacon;
  /** By entry. Null for one that its player must open. */
  secrets: Map<number, EntrySecret | null>;
}

interface Search {
  pass: Pass;
  timelock: TimelockTerms;
  decryptionsLeft: number;
}

const progressByConnection = new WeakMap<Connection, Map<number, Progress>>();

/** Decrypts an entry's secret. Returns null if it has no timelocked secret, and undefined if it should be retried. */
async function secretOf(
  search: Search,
  tournament: TournamentRecord,
  entry: TournamentEntry,
  { beacon, secrets }: Required<Progress>,
) {
  const { id } = tournament;
  const { connection, log } = search.pass;
  if (secrets.has(entry.index)) return secrets.get(entry.index);
  try {
    const secret = (await unlockEntry(connection, tournament, entry, beacon)) ?? null;
    search.decryptionsLeft--;
    secrets.set(entry.index, secret);
    if (secret === null)
      log("leftSealed", { id, player: entry.player, reason: "its envelope has no timelocked secret" });
    return secret;
  } catch (error) {
    log("failed", { job: "openEntry", id, player: entry.player, reason: explainError(error).message });
    return undefined;
  }
}

/** The job that opens an entry. There is none if the contract refuses the deck, which is not the keeper's failure. */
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

async function jobsIn(search: Search, id: number, progress: Progress): Promise<Job[]> {
  const { connection, head, log } = search.pass;
  const tournament = await readTournament(connection, id);
  const { closesAt } = tournament;
  const dueSince = unlockTime(search.timelock, closesAt);
  progress.notBefore = dueSince;
  if (head.timestamp < dueSince) return [];
  const round = unlockRound(search.timelock, closesAt);
  const problems: string[] = [];
  const beacon = (progress.beacon ??= await fetchTimelockBeacon(connection, search.timelock, round, (problem) =>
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
    if (search.decryptionsLeft === 0) return jobs;
    const secret = await secretOf(search, tournament, entry, { ...progress, beacon });
    const job = secret && (await openingJob(search.pass, id, entry, secret));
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
  const search = { pass, timelock, decryptionsLeft: DECRYPTIONS_PER_SEARCH };
  const jobs: Job[] = [];
  for (const [id, progress] of due) if (search.decryptionsLeft > 0) jobs.push(...(await jobsIn(search, id, progress)));
  if (search.decryptionsLeft === 0) pass.onCutShort?.();
  wake();
  return jobs;
}
