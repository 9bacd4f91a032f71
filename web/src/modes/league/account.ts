import { claimLeagueDues, type LeagueBattle, type LeagueDues } from "../../../../src/modes/league/sdk";
import { useSession } from "../../chain/session";
import type { Action } from "../../chain/transactions";
import { useRead } from "../../chain/use-read";
import { capitalised, listOf, showEth } from "../../lib/format";
import { href } from "../../lib/route";
import { allOf, ready, type Task } from "../../lib/use-task";
import type { Claim, Notice } from "../../mode";
import { battlesOf, CURRENT_SEASON, duesOf } from "./reads";

const useHasLeague = () => useSession().network.deployment?.league !== undefined;

const collectTo =
  (to?: string): Action =>
  (chain) =>
    claimLeagueDues(chain, to).then(({ total }) => `The league has paid ${to ?? "you"} ${showEth(total)}.`);

export function leagueClaims({ fees, pots, total }: LeagueDues): Claim[] {
  if (total === 0n) return [];
  const parts = pots.flatMap(({ seasonId, prize, refund }) => [
    ...(prize > 0n ? [`your prize of season ${seasonId}`] : []),
    ...(refund > 0n ? [`your part of what nobody won in season ${seasonId}`] : []),
  ]);
  const detail = `${capitalised(listOf([...parts, ...(fees > 0n ? ["fees that could not be delivered"] : [])]))}.`;
  const label = `Claim ${showEth(total)}`;
  return [{ id: "claim from the league", title: "The league", detail, label, action: collectTo(), payTo: collectTo }];
}

export function useClaims(address: string): Task<Claim[]> {
  const enabled = useHasLeague();
  const dues = useRead(duesOf(address), { enabled });
  return enabled ? allOf([dues], leagueClaims) : ready([]);
}

export function tellLeagueResult({ id, result, rating, ratingAfter }: LeagueBattle): string {
  const how = result === "expired" ? ", which nobody settled in time" : "";
  return `You ${result === "won" ? "won" : "lost"} league battle ${id}${how}, and went from ${rating} to ${ratingAfter}.`;
}

function battleNotice(battle: LeagueBattle): Notice {
  const { id, result } = battle;
  const link = { label: "Watch the battle", href: href("league", id) };
  if (result !== "pending")
    return { id: `result ${id}`, text: tellLeagueResult(battle), link, isOver: true, isAnsweredByVisit: true };
  const text = `League battle ${id} is not settled yet. You lose it if nobody settles it in time.`;
  return { id: `entry ${id}`, text, link, isOver: false, isAnsweredByVisit: true };
}

/** A player has one entry at a time, so only the newest can be news. */
export function useNotices(address: string): Task<Notice[]> {
  const enabled = useHasLeague();
  const season = useRead(CURRENT_SEASON, { enabled });
  const battles = useRead(season.value && battlesOf(season.value.id, address, 1));
  return enabled ? allOf([season, battles], (_, newest) => newest.map(battleNotice)) : ready([]);
}
