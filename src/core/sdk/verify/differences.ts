import { toJson } from "../../formats";

/** One point on which the record and the replay disagree. */
export interface Difference {
  /** Such as "draw 3: winners". */
  where: string;
  recorded: unknown;
  replayed: unknown;
}

/** Compares each field of `replayed` with the same field of `recorded`. */
export function compareFields<T extends object>(subject: string, recorded: T, replayed: Partial<T>): Difference[] {
  return (Object.keys(replayed) as (keyof T & string)[])
    .filter((field) => toJson([recorded[field]], 0) !== toJson([replayed[field]], 0))
    .map((field) => ({ where: `${subject}: ${field}`, recorded: recorded[field], replayed: replayed[field] }));
}

const MAX_KEPT = 1000;

/** Keeps the first differences and counts the rest, so that a wrong proof needs no more memory than a right one. */
export class Findings {
  readonly differences: Difference[] = [];
  omitted = 0;

  add(found: Iterable<Difference>): this {
    for (const difference of found) {
      if (this.differences.length < MAX_KEPT) this.differences.push(difference);
      else this.omitted++;
    }
    return this;
  }
}
