import { InputError } from "../engine";

/** A longer list would hide the first problems. */
const MAX_PROBLEMS = 20;

/** Reads each row of a file. If some are bad, one refusal lists them, so that they can be mended together. */
export function readRows<Row, Value>(rows: Iterable<Row>, read: (row: Row) => Value): Value[] {
  const values: Value[] = [];
  const problems: InputError[] = [];
  for (const row of rows) {
    try {
      values.push(read(row));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (problems.push(error) > MAX_PROBLEMS) break;
    }
  }
  if (problems.length === 0) return values;
  const listed = problems.slice(0, MAX_PROBLEMS).map(({ message }) => message);
  const more = problems.length > MAX_PROBLEMS ? ["and there are more"] : [];
  throw new InputError([...listed, ...more].join("; "), { cause: problems[0] });
}
