// Phrases that the SDK's messages, the CLI and the page all use.

/** "7,777". */
export function showNumber(value: number): string {
  return value.toLocaleString("en-US");
}

/** "1 card", "7,777 cards". */
export function countOf(count: number, noun: string, plural = `${noun}s`): string {
  return `${showNumber(count)} ${count === 1 ? noun : plural}`;
}

/** "a", "a and b", "a, b and c". */
export function listOf(items: readonly (string | number)[]): string {
  return new Intl.ListFormat("en-GB").format(items.map(String));
}

/** A Unix time, in UTC. */
export function showTime(seconds: number): string {
  return `${new Date(seconds * 1000).toISOString().slice(0, 19).replace("T", " ")} UTC`;
}
