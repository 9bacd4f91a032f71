const LONGEST_REASON = 200;

/** Describes an HTTP error by its status, and by its body unless that is HTML. Hide secrets in `body` first. */
export function showRefusal(status: number, body: string): string {
  const words = body.trim().replace(/\s+/g, " ").slice(0, LONGEST_REASON);
  return words === "" || words.startsWith("<") ? `HTTP ${status}` : `HTTP ${status}: ${words}`;
}
