import { createInterface } from "node:readline/promises";
import { Writable } from "node:stream";
import { InputError } from "../engine";
import { printable } from "../formats";
import { hideSecrets } from "../sdk";

/** The process around a command. Tests pass their own. */
export interface Host {
  env: Record<string, string | undefined>;
  stdin: NodeJS.ReadableStream & { isTTY?: boolean };
  stdout: NodeJS.WritableStream;
  stderr: NodeJS.WritableStream & { isTTY?: boolean; columns?: number };
}

/** All of a command's output passes through here, where control codes are escaped and secrets are hidden. */
export interface Terminal {
  /** Writes lines to stdout. */
  print(...lines: string[]): void;
  /** Writes lines to stderr. */
  warn(...lines: string[]): void;
  /** Says on stderr what is going on. On a terminal each step replaces the last. */
  progress(step: string): void;
  /** Lets the command go on when its output cannot be written, as on a full disk, and tells `listener` instead. */
  onOutputError(listener: (error: Error) => void): void;
  /** Whether a person is there to answer. */
  isInteractive: boolean;
  /** Asks a question that only "y" or "yes" agrees to. */
  confirm(question: string): Promise<boolean>;
  /** Asks without echoing the answer. Returns undefined if the input ends first. */
  askSecret(question: string): Promise<string | undefined>;
  /** Keeps these strings out of all later output. */
  hide(...secrets: string[]): void;
  /** A line as it would be printed, for sending elsewhere. */
  conceal(line: string): string;
  /** Marks these strings as public, even if they are also given to `hide`. */
  disclose(...words: string[]): void;
}

const CLEAR_LINE = "\r\u001b[K";

export function createTerminal({ stdin, stdout, stderr }: Host): Terminal {
  const secrets: string[] = [];
  const disclosed = new Set<string>();
  let lastStep = "";
  const isHidden = (secret: string) => !disclosed.has(secret);
  const safe = (line: string) => printable(hideSecrets(line, secrets.filter(isHidden)));

  function write(stream: NodeJS.WritableStream, lines: string[]): void {
    if (stderr.isTTY && lastStep !== "") stderr.write(CLEAR_LINE);
    lastStep = "";
    stream.write(lines.map((line) => `${safe(line)}\n`).join(""));
  }

  async function ask(question: string, echo: boolean): Promise<string | undefined> {
    write(stderr, []);
    stderr.write(`${safe(question)} `);
    const nowhere = new Writable({ write: (_chunk, _encoding, done) => done() });
    // Raw mode with a discarded echo keeps a password off the screen.
    const reader = createInterface({ input: stdin, output: nowhere, terminal: !echo && stdin.isTTY === true });
    const answer = await reader[Symbol.asyncIterator]().next();
    reader.close();
    if (!echo || !stdin.isTTY) stderr.write("\n");
    return answer.done ? undefined : answer.value;
  }

  return {
    print: (...lines) => write(stdout, lines),
    warn: (...lines) => write(stderr, lines),
    onOutputError: (listener) => [stdout, stderr].forEach((stream) => stream.on("error", listener)),
    hide: (...more) => void secrets.push(...more.filter((secret) => secret !== "")),
    isInteractive: stdin.isTTY === true,
    conceal: safe,
    disclose: (...words) => words.forEach((word) => disclosed.add(word)),
    progress(step) {
      if (step === lastStep) return;
      lastStep = step;
      stderr.write(stderr.isTTY ? CLEAR_LINE + safe(step).slice(0, (stderr.columns || 80) - 1) : `${safe(step)}\n`);
    },
    async confirm(question) {
      const answer = await ask(`${question} [y/N]`, true);
      if (answer === undefined) throw new InputError("nobody answered the question; pass --yes to agree in advance");
      return /^y(es)?$/i.test(answer.trim());
    },
    askSecret: (question) => ask(question, false),
  };
}
