import { Transaction } from "ethers";
import { existsSync } from "node:fs";
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { type DeployJournal, journalFormat, readFormat, toJson } from "../../formats";
import { DeployError } from "../errors";
import { codeOf, fileProblem, readWithinLimit, replaceFile } from "../files";

/** The journal of deployment.json is deployment.journal.json. */
export function journalFileOf(recordFile: string): string {
  return `${recordFile.replace(/\.json$/i, "")}.journal.json`;
}

function isSignedBy(deployer: string, version: string): boolean {
  try {
    return Transaction.from(version).from === deployer;
  } catch {
    return false;
  }
}

export async function readJournal(file: string): Promise<DeployJournal | undefined> {
  let journal: DeployJournal;
  try {
    journal = readFormat(journalFormat, await readWithinLimit(file, journalFormat));
  } catch (cause) {
    if (codeOf(cause) === "ENOENT") return undefined;
    throw new DeployError(`cannot read ${file}: ${fileProblem(cause)}`, { cause });
  }
  const damaged = journal.steps.find(({ signed }) => !signed.every((version) => isSignedBy(journal.deployer, version)));
  if (damaged !== undefined) throw new DeployError(`cannot read ${file}: the transaction of ${damaged.id} is damaged`);
  return journal;
}

export async function writeJournal(file: string, journal: DeployJournal): Promise<void> {
  try {
    await replaceFile(file, toJson(journal));
  } catch (cause) {
    throw new DeployError(`cannot write ${file}: ${fileProblem(cause)}`, { cause });
  }
}

function isRunning(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}

const alreadyRunning = (who: string, lock: string) =>
  new DeployError(`${who} is already running this deployment; if it is not, delete ${lock}`);

/** The lock of a process that was killed is taken over. */
async function takeLock(lock: string): Promise<void> {
  const holder = await readFile(lock, "utf8").then(Number, () => undefined);
  // In a container, the process that was killed may have had our own id.
  if (holder !== undefined && holder !== process.pid && isRunning(holder))
    throw alreadyRunning(`process ${holder}`, lock);
  try {
    await mkdir(path.dirname(lock), { recursive: true });
    // Only a stale lock is removed. One that appeared just now belongs to a run that started at the same moment.
    if (holder !== undefined) await rm(lock, { force: true });
    await writeFile(lock, String(process.pid), { flag: "wx" });
  } catch (cause) {
    if (codeOf(cause) === "EEXIST" && existsSync(lock)) throw alreadyRunning("another process", lock);
    throw new DeployError(`cannot write ${lock}: ${fileProblem(cause)}`, { cause });
  }
}

const ownLocks = new Set<string>();

/** Keeps a second deployment, in this process or another, off the same journal. */
export async function withJournalLock<T>(file: string, work: () => Promise<T>): Promise<T> {
  const lock = path.resolve(`${file}.lock`);
  if (ownLocks.has(lock)) throw new DeployError("this process is already running this deployment");
  ownLocks.add(lock);
  try {
    await takeLock(lock);
    return await work().finally(() => rm(lock, { force: true }));
  } finally {
    ownLocks.delete(lock);
  }
}
