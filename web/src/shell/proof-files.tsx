import { useEffect, useRef } from "preact/hooks";
import { printable, proofFormat, type ProofKind } from "../../../src/core/formats";
import { type FileVerdict, verifyFile } from "../../../src/core/sdk/verify-file";
import { limitConcurrency } from "../lib/concurrency";
import { readFile } from "../lib/files";
import { countOf, listOf } from "../lib/format";
import { navigate } from "../lib/route";
import { randomId } from "../lib/storage";
import { createStore } from "../lib/store";
import { type Task, type TaskTools, useTask } from "../lib/use-task";
import type { ProofView } from "../mode";
import { MODES } from "../registry";
import { Checking } from "../ui/verdict";

/** The files that were last dropped or chosen. */
const chosen = createStore<{ id: string; files: File[] } | undefined>(undefined);

export function checkProofFiles(files: File[]): void {
  chosen.set({ id: randomId(), files });
  navigate("verify");
}

const viewOf = (kind: ProofKind) =>
  MODES.map(({ proofs }) => proofs?.[kind]).find(Boolean) as ProofView<ProofKind> | undefined;

/** A folder of seasons must not start a worker for each at once. */
const inTurn = limitConcurrency(2);

async function checkFile(file: File, tools: TaskTools): Promise<FileVerdict> {
  const proof = await readFile(proofFormat, file);
  return viewOf(proof.kind)?.check?.(proof, tools) ?? verifyFile(proof);
}

function tally(checks: Task<FileVerdict>[]): string {
  const counts = {
    mismatch: checks.filter(({ value }) => value?.status === "mismatch").length,
    "cannot be checked": checks.filter(({ problem }) => problem).length,
    match: checks.filter(({ value }) => value?.status === "match").length,
    "being checked": checks.filter(({ value, problem }) => !value && !problem).length,
  };
  return listOf(Object.entries(counts).flatMap(([what, count]) => (count > 0 ? `${count} ${what}` : [])));
}

function ProofCheck({ file, task, isAlone }: { file: File; task: Task<FileVerdict>; isAlone: boolean }) {
  const view = task.value && viewOf(task.value.kind);
  return (
    <div class="proof" role="group" aria-label={printable(file.name)}>
      <h3 class="user-text">{printable(file.name)}</h3>
      <Checking task={task} isInList={!isAlone} covered={task.value && view?.covered?.(task.value)} />
      {!isAlone && view?.view && <button onClick={() => checkProofFiles([file])}>Replay only this one</button>}
    </div>
  );
}

function ProofChecks({ id, files }: { id: string; files: File[] }) {
  const top = useRef<HTMLDivElement>(null);
  useEffect(() => top.current?.scrollIntoView({ block: "start" }), []);
  const checks = files.map((file, index) =>
    useTask(["proof", id, index], (tools) => inTurn(() => checkFile(file, tools))),
  );
  const only = files.length === 1 ? checks[0].value : undefined;
  return (
    <div ref={top} class="stack">
      {files.length > 1 && (
        <h2 aria-live="polite">
          {countOf(files.length, "file")}: {tally(checks)}
        </h2>
      )}
      {files.map((file, index) => (
        <ProofCheck key={index} file={file} task={checks[index]} isAlone={files.length === 1} />
      ))}
      {only && viewOf(only.kind)?.view?.(only)}
    </div>
  );
}

/** A verdict on each file, and the replay if there is only one. */
export function ChosenProofs() {
  const batch = chosen.use();
  return batch ? <ProofChecks key={batch.id} {...batch} /> : null;
}
