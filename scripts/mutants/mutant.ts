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
