import { z } from "zod";
import { InputError } from "../../engine";
import { isBeaconValid } from "./bls";
import type { Beacon } from "./source";

/** What the relays answered when they were asked for a round. */
export interface BeaconSearch {
  /** Checked against the key. Null if no relay gave it. */
  beacon: Beacon | null;
  /** Whether every relay's newest valid beacon is older, as opposed to a relay being down or wrong. */
  isUnsigned: boolean;
  /** One sentence for each relay that failed. */
  problems: string[];
}

const beaconSchema = z.object({ round: z.int().min(1), signature: z.string().regex(/^[0-9a-f]{128}$/i) });

/** Splits a list of relay URLs, each with the network in its path, at commas and spaces. */
export function parseRelayUrls(text: string): string[] {
  const urls = text.split(/[\s,;]+/).filter((url) => url !== "");
  if (!urls.every((url) => /^https?:\/\//i.test(url) && URL.canParse(url))) {
    throw new InputError("each drand URL must start with http:// or https://");
  }
  return urls;
}

/** Version 2 of the relays' API has `/v2/beacons/evmnet` or `/v2/chains/HASH` as its path, and version 1 `/HASH`. */
function roundUrl(relay: string, round: number | "latest"): URL {
  const url = new URL(relay);
  const base = url.pathname.replace(/\/(rounds|public)?\/*$/, "");
  url.pathname = `${base}/${/\/v2\/(beacons|chains)\//.test(base) ? "rounds" : "public"}/${round}`;
  return url;
}

/** A relay is not trusted, so whatever goes wrong is the same as no answer. */
async function ask(url: string, publicKey: string, round: number | "latest", timeoutMs: number) {
  const answer: unknown = await fetch(roundUrl(url, round), { signal: AbortSignal.timeout(timeoutMs) })
    .then((response) => response.json())
    .catch(() => undefined);
  const given = beaconSchema.safeParse(answer).data;
  if (given === undefined) return undefined;
  const beacon = { round: round === "latest" ? given.round : round, signature: `0x${given.signature.toLowerCase()}` };
  return isBeaconValid(publicKey, beacon.round, beacon.signature) ? beacon : undefined;
}

/** Asks the relays in turn for one round, and contacts no other host. */
export async function fetchBeacon(
  urls: readonly string[],
  publicKey: string,
  round: number,
  { timeoutMs = 10_000 } = {},
): Promise<BeaconSearch> {
  const problems: string[] = [];
  for (const url of urls) {
    const beacon = await ask(url, publicKey, round, timeoutMs);
    if (beacon !== undefined) return { beacon, isUnsigned: false, problems };
    const newest = await ask(url, publicKey, "latest", timeoutMs);
    if (newest === undefined || newest.round >= round) {
      problems.push(`${new URL(url).host} gave no valid beacon of round ${round}`);
    }
  }
  return { beacon: null, isUnsigned: urls.length > 0 && problems.length === 0, problems };
}
