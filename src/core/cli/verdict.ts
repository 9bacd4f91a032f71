import { InputError } from "../engine";
import { proofFormat, proofText, toJson } from "../formats";
import type { CodeCheck, Verdict, Verification } from "../sdk";
import type { Report } from "./command";
import { canReplace, outputFileSchema, writeTextFile } from "./files";
import { countOf } from "./layout";

const SHOWN_DIFFERENCES = 20;

/** The `--save` option of every `verify` that reads a chain. */
export const saveOption = outputFileSchema
  .optional()
  .describe("write a proof to this file, for `fairdeck verify file`");

function codeLine({ known, contracts }: CodeCheck): string {
  const releases = [...new Set(contracts.flatMap(({ release }) => release ?? []))].join(" and ");
  if (known) return `Code: that of Fairdeck ${releases}${contracts[0].creation ? ", constructors included" : ""}.`;
  const unknown = contracts.filter(({ release }) => release === null).map(({ name }) => name);
  return `Code: NOT that of a known release (${unknown.join(", ")}), so other games on it may follow other rules.`;
}

function verdictLines(verdict: Verdict | Verification): string[] {
  const { subject, status, differences, differenceCount, trusted } = verdict;
  const hidden = differenceCount - SHOWN_DIFFERENCES;
  return [
    status === "match" ? `${subject} matches its replay.` : `${subject} DIFFERS from its replay:`,
    ...differences
      .slice(0, SHOWN_DIFFERENCES)
      .map(
        ({ where, recorded, replayed }) =>
          `  ${where}: recorded ${toJson(recorded ?? null, 0)}, replayed ${toJson(replayed ?? null, 0)}`,
      ),
    ...(hidden > 0 ? [`  and ${countOf(hidden, "more difference")}`] : []),
    ...("code" in verdict
      ? [verdict.final ? "Final: yes." : "Final: not yet; check again later.", codeLine(verdict.code)]
      : []),
    ...trusted.map((sentence) => `Note: ${sentence}`),
  ];
}

export interface VerdictExtras {
  /** Lines that describe the game, printed before the verdict. */
  story?: string[];
  /** More JSON fields, or ones to use instead, such as a shorter `replay`. */
  json?: object;
  save?: string;
}

/** Overwrites nothing but a proof, so that a mistyped name cannot destroy a keystore or a deployment record. */
async function saveProof(
  file: string,
  proof: Verdict["proof"],
  { subject, status }: Omit<Verdict, "proof">,
): Promise<void> {
  if (!(await canReplace(file, proofFormat, () => true))) {
    throw new InputError(`${file} exists and is not a proof; choose another file for --save`);
  }
  let text: string;
  try {
    text = proofText(proof);
  } catch (cause) {
    const finding = `${subject} ${status === "match" ? "matches" : "DIFFERS from"} its replay`;
    throw new InputError(`${finding}, but nothing was saved, since ${(cause as Error).message}`, { cause });
  }
  await writeTextFile(file, text);
}

/** The report of every `verify` command. */
export async function reportVerdict(verdict: Verdict | Verification, extras: VerdictExtras = {}): Promise<Report> {
  const { story = [], json, save } = extras;
  const { proof, ...shown } = verdict;
  if (save !== undefined) await saveProof(save, proof, shown);
  return {
    json: { ...shown, ...json },
    lines: [
      ...story,
      ...(story.length > 0 ? [""] : []),
      ...verdictLines(verdict),
      ...(save === undefined ? [] : [`Proof saved to ${save}.`]),
    ],
    exitCode: verdict.status === "match" ? 0 : 1,
  };
}
