const LONGEST_REASON = 200;

/** The status of a service's refusal, and its own words unless they are a web page. Hide secrets in `body` first. */
export function showRefusal(status: number, body: string): string {
  const words = body.trim().replace(/\s+/g, " ").slice(0, LONGEST_REASON);
  return words === "" || words.startsWith("<") ? `HTTP ${status}` : `HTTP ${status}: ${words}`;
}
