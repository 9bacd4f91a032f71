import { dataLength } from "ethers";
import { InputError } from "../../engine";
import { askRelay } from "./ask";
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

/** Splits a list of relay URLs, each with the network in its path, at commas and spaces. */
export function parseRelayUrls(text: string): string[] {
  const urls = text.split(/[\s,;]+/).filter((url) => url !== "");
  if (!urls.every((url) => /^https?:\/\//i.test(url) && URL.canParse(url))) {
    throw new InputError("each drand URL must start with http:// or https://");
  }
  return urls;
}

/** Asks the relays in turn for one round, and contacts no other host. */
export async function fetchBeacon(
  urls: readonly string[],
  publicKey: string,
  round: number,
  { timeoutMs = 10_000 } = {},
): Promise<BeaconSearch> {
  const isValid = ({ round, signature }: Beacon) =>
    dataLength(signature) === 64 && isBeaconValid(publicKey, round, signature);
  const problems: string[] = [];
  for (const url of urls) {
    let problem = "";
    const beacon = await askRelay(url, round, isValid, timeoutMs, (sentence) => (problem = sentence));
    if (beacon !== undefined) return { beacon, isUnsigned: false, problems };
    const newest = await askRelay(url, "latest", isValid, timeoutMs);
    if (newest === undefined || newest.round >= round) problems.push(problem);
  }
  return { beacon: null, isUnsigned: urls.length > 0 && problems.length === 0, problems };
}
