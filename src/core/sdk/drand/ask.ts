import { z } from "zod";
import { showRefusal } from "../refusal";
import { hideSecrets, urlSecrets } from "../rpc/urls";
import type { Beacon } from "./source";

const beaconSchema = z.object({ round: z.int().min(1), signature: z.string().regex(/^([0-9a-f]{32}){3,4}$/i) });

/** Version 2 of the relays' API has `/v2/beacons/evmnet` or `/v2/chains/HASH` as its path, and version 1 `/HASH`. */
function roundUrl(relay: string, round: number | "latest"): URL {
  const url = new URL(relay);
  const base = url.pathname.replace(/\/(rounds|public)?\/*$/, "");
  url.pathname = `${base}/${/\/v2\/(beacons|chains)\//.test(base) ? "rounds" : "public"}/${round}`;
  return url;
}

async function readBeacon(url: string, round: number | "latest", timeoutMs: number): Promise<Beacon | string> {
  try {
    const response = await fetch(roundUrl(url, round), { signal: AbortSignal.timeout(timeoutMs) });
    if (!response.ok)
      return `it answered ${showRefusal(response.status, hideSecrets(await response.text(), urlSecrets(url)))}`;
    const given = beaconSchema.parse(await response.json());
    return { round: round === "latest" ? given.round : round, signature: `0x${given.signature.toLowerCase()}` };
  } catch (error) {
    const { name } = error as Error;
    if (name === "TimeoutError") return "it did not answer in time";
    return name === "TypeError" ? "it cannot be reached" : "its answer is not a beacon";
  }
}

/**
 * Asks one relay for a beacon. Relays are not trusted, so any failure returns undefined and is passed to `onProblem`.
 */
export async function askRelay(
  url: string,
  round: number | "latest",
  isValid: (beacon: Beacon) => boolean,
  timeoutMs: number,
  onProblem?: (sentence: string) => void,
): Promise<Beacon | undefined> {
  const answer = await readBeacon(url, round, timeoutMs);
  if (typeof answer !== "string" && isValid(answer)) return answer;
  const why = typeof answer === "string" ? answer : "its signature is wrong";
  onProblem?.(`${new URL(url).host} gave no valid beacon of round ${round}: ${why}`);
  return undefined;
}
