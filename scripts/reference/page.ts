export interface Page {
  name: string;
  lines: string[];
}

export const oneLine = (text: string) => text.replace(/\s+/g, " ").trim();
export const code = (text: string) => `\`${text}\``;

/** Groups in the order in which their keys first come. */
export function groupBy<T>(items: T[], keyOf: (item: T) => string): [string, T[]][] {
  const groups = new Map<string, T[]>();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return [...groups];
}
