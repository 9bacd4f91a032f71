import { z } from "zod";
import type { Beacon } from "./source";

const beaconSchema = z.object({ round: z.int().min(1), signature: z.string().regex(/^([0-9a-f]{32}){3,4}$/i) });

/** Version 2 of the relays' API has `/v2/beacons/evmnet` or `/v2/chains/HASH` as its path, and version 1 `/HASH`. */
function roundUrl(relay: string, round: number | "latest"): URL {
  const url = new URL(relay);
  const base = url.pathname.replace(/\/(rounds|public)?\/*$/, "");
  url.pathname = `${base}/${/\/v2\/(beacons|chains)\//.test(base) ? "rounds" : "public"}/${round}`;
  return url;
}

/** A relay is not trusted, so whatever goes wrong is the same as no answer. */
export async function askRelay(
  url: string,
  round: number | "latest",
  isValid: (beacon: Beacon) => boolean,
  timeoutMs: number,
): Promise<Beacon | undefined> {
  const answer: unknown = await fetch(roundUrl(url, round), { signal: AbortSignal.timeout(timeoutMs) })
    .then((response) => response.json())
    .catch(() => undefined);
  const given = beaconSchema.safeParse(answer).data;
  if (given === undefined) return undefined;
  const beacon = { round: round === "latest" ? given.round : round, signature: `0x${given.signature.toLowerCase()}` };
  return isValid(beacon) ? beacon : undefined;
}
