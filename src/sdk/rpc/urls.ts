import { InputError } from "../../engine";

const SHORTEST_SECRET = 8;

/** A comma may also stand inside a URL, so only one before the next URL divides. */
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
    throw new InputError(`${parts.length > 1 ? "each" : "the"} RPC URL must start with http:// or https://`);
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
