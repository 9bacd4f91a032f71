import { mkdir, open, readFile, rename, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { readFormat, toJson } from "../../formats";
import { type DeployJournal, journalFormat } from "../../formats/ops/journal";
import { DeployError } from "../errors";

const codeOf = (error: unknown) => (error as NodeJS.ErrnoException).code;

/** The journal of deployment.json is deployment.journal.json. */
export function journalFileOf(recordFile: string): string {
  return `${recordFile.replace(/\.json$/i, "")}.journal.json`;
}

export async function readJournal(file: string): Promise<DeployJournal | undefined> {
  try {
    return readFormat(journalFormat, await readFile(file));
  } catch (cause) {
    if (codeOf(cause) === "ENOENT") return undefined;
    throw new DeployError(`cannot read ${file}: ${(cause as Error).message}`, { cause });
  }
}

/** Is on the disk when it returns. A crash leaves the old journal or the new one, never a part. */
export async function writeJournal(file: string, journal: DeployJournal): Promise<void> {
  const draft = await open(`${file}.tmp`, "w");
  try {
    await draft.writeFile(toJson(journal));
    await draft.sync();
  } finally {
    await draft.close();
  }
  await rename(`${file}.tmp`, file);
}

function isRunning(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}

/** Keeps a second deployment off the same journal. The lock of a process that was killed is taken over. */
export async function withJournalLock<T>(file: string, work: () => Promise<T>): Promise<T> {
  const lock = `${file}.lock`;
  const holder = Number(await readFile(lock, "utf8").catch(() => 0));
  // In a container, the process that was killed may have had our own id.
  if (holder !== process.pid && isRunning(holder)) {
    throw new DeployError(`process ${holder} is already running this deployment; if it is not, delete ${lock}`);
  }
  try {
    await mkdir(path.dirname(file), { recursive: true });
    await rm(lock, { force: true });
    await writeFile(lock, String(process.pid), { flag: "wx" });
  } catch (cause) {
    throw new DeployError(`cannot write beside ${file}: ${codeOf(cause)}`, { cause });
  }
  try {
    return await work();
  } finally {
    await rm(lock, { force: true });
  }
}
