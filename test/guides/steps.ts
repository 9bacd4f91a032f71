// Reads a guide as a list of things to do. docs/contributing.md describes what a guide may hold.

export type Step =
  /** `shown` is the output under it, and `at` where that lies in the text. A hidden command has neither. */
  | { kind: "command"; line: string; shown?: string[]; at?: [start: number, end: number] }
  | { kind: "file" | "merge"; name: string; text: string };

const BLOCK = /^```(?<info>[^\n]*)\n(?<text>.*?)^```$|^<!-- test\s(?<hidden>.*?)-->$/dgms;
const COMMAND = /^\$ (?<line>.*)\n(?<output>(?:(?!\$ ).*\n)*)/dgm;

export const linesOf = (text: string) => (text.trim() === "" ? [] : text.trimEnd().split("\n"));

function commandsIn(text: string, offset: number): Step[] {
  return Array.from(text.matchAll(COMMAND), ({ groups = {}, indices }) => {
    const [start, end] = indices?.groups?.output ?? [0, 0];
    return { kind: "command", line: groups.line, shown: linesOf(groups.output), at: [offset + start, offset + end] };
  });
}

export function stepsOf(guide: string): Step[] {
  return [...guide.matchAll(BLOCK)].flatMap(({ groups = {}, indices }): Step[] => {
    const { info, text, hidden } = groups;
    if (hidden) return linesOf(hidden.trim()).map((line) => ({ kind: "command", line: line.trim() }));
    if (info === "console") return commandsIn(text, indices?.groups?.text[0] ?? 0);
    const [, kind, name] = /\b(file|merge)=(\S+)/.exec(info) ?? [];
    return kind ? [{ kind: kind as "file" | "merge", name, text }] : [];
  });
}
