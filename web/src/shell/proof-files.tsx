import { useEffect, useRef } from "preact/hooks";
import { printable, proofFormat, type ProofKind } from "../../../src/core/formats";
import { type FileVerdict, verifyFile } from "../../../src/core/sdk/verify-file";
import { limitConcurrency } from "../lib/concurrency";
import { readFile } from "../lib/files";
import { countOf, listOf } from "../lib/format";
import { type Task, type TaskTools, useTask } from "../lib/use-task";
import type { ProofView, ProofViews } from "../mode";
import { Checking } from "../ui/verdict";
import { checkProofFiles, chosenProofs } from "./chosen-proofs";

const viewOf = (views: ProofViews, kind: ProofKind) => views[kind] as ProofView<ProofKind> | undefined;

/** A folder of seasons must not start a worker for each at once. */
const enqueue = limitConcurrency(2);

async function checkFile(file: File, views: ProofViews, tools: TaskTools): Promise<FileVerdict> {
  const proof = await readFile(proofFormat, file);
  return viewOf(views, proof.kind)?.check?.(proof, tools) ?? verifyFile(proof);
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

interface ProofCheckProps {
  file: File;
  task: Task<FileVerdict>;
  views: ProofViews;
  isAlone: boolean;
}

function ProofCheck({ file, task, views, isAlone }: ProofCheckProps) {
  const view = task.value && viewOf(views, task.value.kind);
  return (
    <div class="proof" role="group" aria-label={printable(file.name)}>
      <h3 class="user-text">{printable(file.name)}</h3>
      <Checking task={task} isInList={!isAlone} covered={task.value && view?.covered?.(task.value)} />
      {!isAlone && view?.view && <button onClick={() => checkProofFiles([file])}>Replay only this one</button>}
    </div>
  );
}

function ProofChecks({ id, files, views }: { id: string; files: File[]; views: ProofViews }) {
  const top = useRef<HTMLDivElement>(null);
  useEffect(() => top.current?.scrollIntoView({ block: "start" }), []);
  const checks = files.map((file, index) =>
    useTask(["proof", id, index], (tools) => enqueue(() => checkFile(file, views, tools))),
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
        <ProofCheck key={index} file={file} task={checks[index]} views={views} isAlone={files.length === 1} />
      ))}
      {only && viewOf(views, only.kind)?.view?.(only)}
    </div>
  );
}

/** A verdict on each file, and the replay if there is only one. */
export function ChosenProofs({ views }: { views: ProofViews }) {
  const batch = chosenProofs.use();
  return batch ? <ProofChecks key={batch.id} {...batch} views={views} /> : null;
}
