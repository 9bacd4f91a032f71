import { InputError } from "../../engine";

const SHORTEST_SECRET = 8;

/** A URL may contain commas, so only a comma before the next URL is a separator. */
function splitUrls(urls: string | readonly string[]): string[] {
  return [urls]
    .flat()
    .flatMap((text) => text.split(/[,;]*\s+|[,;]+(?=https?:\/\/|$)/i))
    .filter((url) => url !== "");
}

/** Reads one URL, or several with commas or spaces between them. */
export function parseRpcUrls(urls: string | readonly string[]): URL[] {
  const parts = splitUrls(urls);
  if (parts.length === 0 || !parts.every((url) => /^https?:\/\//i.test(url) && URL.canParse(url))) {
    const bad = parts.find((url) => !/^https?:\/\//i.test(url) || !URL.canParse(url)) ?? "";
    const subject = `${parts.length > 1 ? "each" : "the"} RPC URL`;
    if (/^https?:\/\//i.test(bad)) throw new InputError(`${subject} must have a valid host and port`);
    const hint = /^wss?:/i.test(bad) ? "; WebSockets are not used" : "";
    throw new InputError(`${subject} must start with http:// or https://${hint}`);
  }
  if (parts.some((url) => /\$\{?[A-Z_]{4}|<[\w-]+>|YOUR[-_]\w*[-_]?KEY/.test(url))) {
    throw new InputError("the RPC URL still has a placeholder where its API key belongs");
  }
  return parts.map((url) => new URL(url));
}

/** The parts of RPC URLs in which providers put API keys. */
export function urlSecrets(urls: string): string[] {
  return splitUrls(urls)
    .filter((url) => URL.canParse(url))
    .map((url) => new URL(url))
    .flatMap((url) => [url.username, url.password, ...url.pathname.split("/"), ...url.searchParams.values()])
    .filter((part) => part.length >= SHORTEST_SECRET);
}

export function hideSecrets(text: string, secrets: readonly string[]): string {
  return secrets.reduce((shown, secret) => shown.replaceAll(secret, "***"), text);
}
