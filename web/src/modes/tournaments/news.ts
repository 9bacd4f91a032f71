import type { TokenInfo } from "../../../../src/core/sdk";
import { claimTournamentDues, type TournamentDetails } from "../../../../src/modes/tournaments/sdk";
import { useRead } from "../../chain/use-read";
import { href } from "../../lib/route";
import { allOf, ready, type Task } from "../../lib/use-task";
import type { Claim, Notice } from "../../mode";
import { needClaims } from "../../ui/need-claims";
import { TOKENS } from "../pepemon/reads";
import { showTokens } from "../pepemon/tokens";
import { undeliveredClaims } from "../pepemon/undelivered";
import { duesOf, enteredBy, needsOf, useHasTournaments } from "./reads";

/** How a tournament that has ended went for one of its players. */
export function describeEnding(tournament: TournamentDetails, address: string, ppdex: TokenInfo): string | undefined {
  const { id, phase, entries, champion } = tournament;
  const entry = entries.find(({ player }) => player === address);
  if (entry === undefined) return undefined;
  const paid = entry.payout > 0n && showTokens(entry.payout, ppdex);
  if (phase === "refunded") return `Tournament ${id} was called off${paid ? `, and your ${paid} are back` : ""}.`;
  if (phase !== "finished") return undefined;
  if (champion === entry.index && tournament.opened === 1) {
    return `No other deck was opened in tournament ${id}${paid ? `, and you got ${paid}` : ""}.`;
  }
  if (champion === entry.index) return `You won tournament ${id}${paid ? `, and ${paid}` : ""}!`;
  if (!entry.isOpen) return `Your deck was not opened in time, so you were out of tournament ${id}.`;
  return `You were knocked out of tournament ${id}${paid ? `, with a prize of ${paid}` : ""}.`;
}

function noticesOf(tournament: TournamentDetails, address: string, ppdex: TokenInfo): Notice[] {
  const { id } = tournament;
  const link = { label: "Go to the tournament", href: href("tournaments", id) };
  const text = describeEnding(tournament, address, ppdex);
  return text ? [{ id: `tournament ${id} ended`, text, link, isOver: true, isAnsweredByVisit: true }] : [];
}

export function useNotices(address: string): Task<Notice[]> {
  const enabled = useHasTournaments();
  const task = allOf([useRead(enteredBy(address), { enabled }), useRead(TOKENS)], (tournaments, { ppdex }) =>
    tournaments.flatMap((tournament) => noticesOf(tournament, address, ppdex)),
  );
  return enabled ? task : ready([]);
}

export function useClaims(address: string): Task<Claim[]> {
  const enabled = useHasTournaments();
  const tasks = [
    useRead(duesOf(address), { enabled }),
    useRead(needsOf(address), { enabled }),
    useRead(TOKENS),
  ] as const;
  const task = allOf(tasks, (dues, { needs }, { ppdex }) => [
    ...needClaims(needs),
    ...undeliveredClaims("tournaments", dues, ppdex, claimTournamentDues),
  ]);
  return enabled ? task : ready([]);
}
