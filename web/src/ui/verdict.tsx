import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { printable, proofText, toJson } from "../../../src/core/formats";
import { seedNotes, type Verdict, type Verification } from "../../../src/core/sdk";
import { download } from "../lib/files";
import { countOf, listOf } from "../lib/format";
import { useSpoilerGuard } from "../lib/spoilers";
import type { Task } from "../lib/use-task";
import { Branded } from "./branded";
import { Icon, type IconName } from "./icon";
import { Waiting } from "./status";

const SHOWN_DIFFERENCES = 12;

interface VerdictBoxProps {
  status: "match" | "mismatch" | "unknown";
  text: string;
  action: ComponentChildren;
  children?: ComponentChildren;
}

const VERDICT_LABELS: Record<VerdictBoxProps["status"], [IconName, string]> = {
  match: ["check", "Match"],
  mismatch: ["cross", "Mismatch"],
  unknown: ["question", "Cannot check"],
};

function VerdictBox({ status, text, action, children }: VerdictBoxProps) {
  const [icon, word] = VERDICT_LABELS[status];
  return (
    <section class={`verdict ${status}`} aria-label="Verification">
      <span class="seal">
        <Icon name={icon} />
      </span>
      <p role="status">
        <strong>{word}</strong>{" "}
        <span>
          <Branded text={text} />
        </span>
      </p>
      {action}
      {children}
    </section>
  );
}

function caveatsOf(verdict: Verdict | Verification): string[] {
  const ofTheSeed = seedNotes(verdict.proof.evidence);
  if (!("code" in verdict)) return ofTheSeed;
  const unknown = verdict.code.contracts.filter(({ release }) => release === null).map(({ name }) => name);
  return [
    ...ofTheSeed,
    ...(verdict.final ? [] : ["Its block is not final yet."]),
    ...(verdict.code.known ? [] : [`The code of ${listOf(unknown)} is not that of a known release.`]),
  ];
}

function Differences({ differences, differenceCount }: Pick<Verdict, "differences" | "differenceCount">) {
  const hidden = differenceCount - SHOWN_DIFFERENCES;
  return (
    <ul class="differences">
      {differences.slice(0, SHOWN_DIFFERENCES).map(({ where, recorded, replayed }, index) => (
        <li key={index}>
          <b>{printable(where)}</b> is recorded as <code>{toJson(recorded ?? null, 0)}</code>, but the replay gives{" "}
          <code>{toJson(replayed ?? null, 0)}</code>
        </li>
      ))}
      {hidden > 0 && <li>and {countOf(hidden, "more difference")}</li>}
    </ul>
  );
}

interface VerdictOptions {
  /** A sentence on how much was checked. */
  covered?: string;
  /** One of several verdicts, whose small print is folded away. */
  isInList?: boolean;
}

function VerdictDetails({ verdict, covered, isInList }: { verdict: Verdict | Verification } & VerdictOptions) {
  const { status, subject, differences, differenceCount, trusted, proof } = verdict;
  const onChain = "code" in verdict;
  const record = onChain ? "the chain's record" : "the file's record";
  const finding = `Your browser replayed ${subject.toLowerCase()}, and ${record} ${status === "match" ? "agrees" : "differs"}.`;
  const caveats = useMemo(() => caveatsOf(verdict), [verdict]);
  const [unsaved, setUnsaved] = useState<string>();
  function save() {
    try {
      download(`${subject.toLowerCase().replace(/\W+/g, "-")}.json`, proofText(proof));
    } catch (error) {
      setUnsaved(`Nothing was saved, since ${(error as Error).message}.`);
    }
  }
  const saveButton = (
    <button onClick={save}>
      <Icon name="download" />
      <span>Download proof</span>
    </button>
  );
  return (
    <VerdictBox status={status} text={finding} action={onChain && saveButton}>
      {unsaved && <p role="alert">{unsaved}</p>}
      {covered && <p class="covered">{covered}</p>}
      {caveats.length > 0 && (
        <p class="caveats">
          <Icon name="warning" /> {caveats.join(" ")}
        </p>
      )}
      {differences.length > 0 && <Differences differences={differences} differenceCount={differenceCount} />}
      <details open={!onChain && !isInList} class="trust">
        <summary>What this check assumes</summary>
        <ul>
          {onChain && <li>That the RPC reports the real chain. Choose another RPC to compare.</li>}
          {trusted
            .filter((sentence) => !caveats.includes(sentence))
            .map((sentence) => (
              <li key={sentence}>
                <Branded text={sentence} />
              </li>
            ))}
        </ul>
      </details>
    </VerdictBox>
  );
}

/** A check as it runs, and then match, mismatch or cannot check. */
export function Checking({ task, ...options }: { task: Task<Verdict> } & VerdictOptions) {
  if (task.value) return <VerdictDetails verdict={task.value} {...options} />;
  if (task.problem === undefined) return <Waiting step={task.step ?? "Checking"} />;
  return <VerdictBox status="unknown" text={task.problem} action={<button onClick={task.retry}>Try again</button>} />;
}

/** A game with its verdict. A match is shown below the game on a wide screen. Otherwise the verdict comes first. */
export function Checked({ task, children }: { task?: Task<Verdict>; children: ComponentChildren }) {
  const matches = task?.value?.status === "match";
  useSpoilerGuard(task?.running ?? false);
  return (
    <div class={`checked ${matches ? "match" : ""}`}>
      {task && <Checking task={task} />}
      {matches && (
        <span class="stamp" aria-hidden="true">
          <Icon name="check" /> Checked by your browser
        </span>
      )}
      {children}
    </div>
  );
}
