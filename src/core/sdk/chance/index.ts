import type { ChanceKind, Deployment } from "../../formats";
import type { Connection } from "../connection";
import { blockHashSource } from "./block-hash";
import { drandSource } from "./drand";
import type { ChanceSource } from "./source";

export type { ChanceSource } from "./source";

const SOURCES: { [Kind in ChanceKind]: ChanceSource<Kind> } = {
  blockHash: blockHashSource,
  drand: drandSource,
};

export const CHANCE_KINDS = Object.keys(SOURCES) as ChanceKind[];

export function chanceSource(kind: ChanceKind): ChanceSource & { usesRelays: boolean } {
  const source = SOURCES[kind] as ChanceSource;
  return { ...source, usesRelays: source.relays !== undefined };
}

/** The adapter of a deployment's source of chance. */
export const chanceOf = ({ entropy }: Pick<Deployment, "entropy">) => chanceSource(entropy.kind);

/** Whether seeds must be fetched, and this connection has nowhere to ask. */
export function lacksRelays({ deployment, drandUrls }: Connection): boolean {
  return chanceOf(deployment).usesRelays && drandUrls.length === 0;
}

/** "block 1234" or "drand round 1234", with the digits ungrouped, as an explorer takes them. */
export function showTicket({ deployment }: Pick<Connection, "deployment">, ticket: number): string {
  return `${chanceOf(deployment).ticketNoun} ${ticket}`;
}
