/** One small deliberate break, which the named tests must notice. */
export interface Mutant {
  name: string;
  file: string;
  /** Occurs exactly once in `file`. */
  find: string;
  replace: string;
  tests: string[];
  /** The entry of docs/faults.md whose guard this removes. */
  fault?: number;
}

type Break = [name: string, find: string, replace: string, fault?: number];

/** Breaks of one file that one test must notice. */
export function breaks(file: string, test: string, list: Break[]): Mutant[] {
  return list.map(([name, find, replace, fault]) => ({ name, file, find, replace, tests: [test], fault }));
}
