import { ZeroHash } from "ethers";
import type { Allowlist } from "../../../core/formats";
import { allowlistProof, type Connection, countOf, showEther, showTime } from "../../../core/sdk";
import { phasedSaleContract } from "./contracts";
import type { DemmortalEdition } from "./edition";

/** One phase of a sale. It is open from the Unix time `start` until just before `end`. */
export interface SalePhase {
  /** From 1. */
  number: number;
  start: number;
  end: number;
  /** Wei for one card. */
  price: bigint;
  maxPerWallet: number;
  /** Its allowlist's Merkle root, or null if anyone may buy. */
  allowlist: string | null;
}

/** A phase as it is for one account. */
export interface PhaseStanding extends SalePhase {
  /** Null if that depends on an allowlist that was not given. */
  admitted: boolean | null;
  proof: string[];
  /** How many more cards the phase's limit allows the account. */
  left: number;
}

/** The phases in order of time. There are none where the cards are sold to everyone at one price. */
export async function readSalePhases(connection: Connection, { phasedSale }: DemmortalEdition): Promise<SalePhase[]> {
  if (phasedSale === null) return [];
  const phases = await phasedSaleContract(connection, phasedSale).getPhases();
  return Array.from(phases, ({ start, end, price, maxPerWallet, allowlist }, index) => ({
    number: index + 1,
    start: Number(start),
    end: Number(end),
    price,
    maxPerWallet: Number(maxPerWallet),
    allowlist: allowlist === ZeroHash ? null : allowlist,
  }));
}

function admissionOf({ allowlist }: SalePhase, account: string, allowlists: readonly Allowlist[]) {
  if (allowlist === null) return { admitted: true, proof: [] };
  const list = allowlists.find(({ nodes }) => nodes[0] === allowlist);
  const proof = list && allowlistProof(list, account);
  return { admitted: list ? proof !== undefined : null, proof: proof ?? [] };
}

/** Each phase, with whether an account may buy in it, its proof, and how many cards it has left. */
export async function readPhaseStandings(
  connection: Connection,
  edition: DemmortalEdition,
  account: string,
  allowlists: readonly Allowlist[] = [],
): Promise<PhaseStanding[]> {
  if (edition.phasedSale === null) return [];
  const [phases, bought] = await Promise.all([
    readSalePhases(connection, edition),
    phasedSaleContract(connection, edition.phasedSale).boughtBy(account),
  ]);
  return phases.map((phase, index) => ({
    ...phase,
    ...admissionOf(phase, account, allowlists),
    left: phase.maxPerWallet - Number(bought[index]),
  }));
}

/** Whether and when an account may mint. */
export interface MintOutlook {
  /** The phase in which it may mint now. */
  open: PhaseStanding | null;
  /** The first later one in which it may. */
  next: PhaseStanding | null;
  /** The same in words: a clause that starts in lower case, and has no full stop. */
  text: string;
}

const mayBuyIn = ({ admitted, left }: PhaseStanding) => admitted === true && left > 0;
const offerOf = ({ left, price }: PhaseStanding) =>
  `up to ${countOf(left, "card")} ${price === 0n ? "for free" : `at ${showEther(price)} each`}`;

function whyNotIn(phase: PhaseStanding | undefined): string {
  if (phase === undefined) return "no phase is open to this account now";
  if (phase.admitted === null)
    return `phase ${phase.number} is open, but the allowlist that this account would have to be on is not at hand`;
  if (!phase.admitted) return `this account is not on the allowlist of phase ${phase.number}`;
  return `this account has had its ${countOf(phase.maxPerWallet, "card")} of phase ${phase.number}`;
}

function whatFollows(later: PhaseStanding[], show: typeof showTime): string {
  const next = later.find(mayBuyIn);
  const unknown = later.find(({ admitted, start }) => admitted === null && start < (next?.start ?? Infinity));
  const doubt = unknown
    ? `; whether it may in phase ${unknown.number} depends on an allowlist that is not at hand`
    : "";
  if (next === undefined) return doubt || "; no later phase is open to it";
  return `; it may mint ${offerOf(next)} in phase ${next.number}, from ${show(next.start)}${doubt}`;
}

/**
 * Whether and when an account may mint, as of the Unix time `now`, assuming that cards are left. `show` formats a time.
 */
export function mintOutlook(standings: readonly PhaseStanding[], now: number, show = showTime): MintOutlook {
  const current = standings.find(({ start, end }) => start <= now && now < end);
  const later = standings.filter(({ start }) => start > now);
  const next = later.find(mayBuyIn) ?? null;
  if (current === undefined || !mayBuyIn(current)) {
    return { open: null, next, text: whyNotIn(current) + whatFollows(later, show) };
  }
  const text = `this account may mint ${offerOf(current)} in phase ${current.number}, until ${show(current.end)}`;
  return { open: current, next, text };
}
