import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";

export const PROOFS = "test/proofs";

/** One change to a production file, made in memory. */
export interface Break {
  name: string;
  file: string;
  /** Occurs exactly once in `file`. */
  find: string;
  replace: string;
}

export interface Checked {
  /** How many `assert`s the proof has. */
  claims: number;
  proved: number;
  /** The lines of those for which the solver found a counterexample, and of those that it could not decide. */
  refuted: number[];
  undecided: number[];
}

interface Message {
  errorCode?: string;
  severity: string;
  formattedMessage: string;
  sourceLocation?: { file: string; start: number };
}

const CODES = { proved: "2961", refuted: "4661", undecided: "7812" };
const solc = createRequire(__filename)("solc") as {
  compile(input: string, callbacks: { import(file: string): { contents: string } }): string;
};

/**
 * Widens the visibility of functions and variables, so that a proof can call, read and override them. It changes no
 * statement.
 */
function opened(source: string): string {
  const [functions, variables] = [/(\bfunction _\w+\([^)]*\)\s+)private\b/g, /(^ {4}[\w(][^\n]*) private\b/gm];
  const visible = /^library /m.test(source)
    ? source
    : source.replace(functions, "$1internal virtual").replace(variables, "$1 internal");
  return /^interface /m.test(source) ? visible : visible.replace(/((?<!receive\()\)\s+)external\b/g, "$1public");
}

function readSource(file: string, broken?: Break): string {
  if (file.startsWith(PROOFS)) return readFileSync(file, "utf8");
  // The checker cannot see through assembly, so library arithmetic is replaced by a plain model of its documented
  // behaviour.
  const model = path.join(PROOFS, "models", path.basename(file));
  if (!file.startsWith("contracts/")) return readFileSync(existsSync(model) ? model : `node_modules/${file}`, "utf8");
  const parts = file === broken?.file ? readFileSync(file, "utf8").split(broken.find) : [readFileSync(file, "utf8")];
  if (file === broken?.file && parts.length !== 2) throw new Error(`"${broken.name}" fits ${parts.length - 1} places`);
  return opened(parts.join(broken?.replace));
}

/** Runs solc's SMTChecker, with the z3 that is built into it, on the contract of this name in `test/proofs`. */
export function check(name: string, broken?: Break): Checked {
  const file = `${PROOFS}/${name}.sol`;
  const content = readSource(file);
  const modelChecker = {
    engine: "bmc",
    solvers: ["z3"],
    targets: ["assert"],
    contracts: { [file]: [name] },
    showProvedSafe: true,
    showUnproved: true,
  };
  const input = {
    language: "Solidity",
    sources: { [file]: { content } },
    settings: { outputSelection: {}, modelChecker },
  };
  const output = solc.compile(JSON.stringify(input), { import: (other) => ({ contents: readSource(other, broken) }) });
  const { errors = [] } = JSON.parse(output) as { errors?: Message[] };
  const failure = errors.find(({ severity }) => severity === "error");
  if (failure !== undefined) throw new Error(failure.formattedMessage);

  const linesWith = (code: string) => {
    const places = errors.flatMap(({ errorCode, sourceLocation }) =>
      errorCode === code && sourceLocation?.file === file ? [sourceLocation.start] : [],
    );
    return [...new Set(places)].map((start) => content.slice(0, start).split("\n").length);
  };
  const [refuted, undecided] = [linesWith(CODES.refuted), linesWith(CODES.undecided)];
  const proved = linesWith(CODES.proved).filter((line) => ![...refuted, ...undecided].includes(line)).length;
  return { claims: content.match(/\bassert\(/g)?.length ?? 0, proved, refuted, undecided };
}
