import { coinOf } from "../../../../src/core/formats";
import {
  claimLeagueCoins,
  claimLeagueDues,
  type LeagueBattle,
  type LeagueDues,
} from "../../../../src/modes/league/sdk";
import { useSession } from "../../chain/session";
import type { Action } from "../../chain/transactions";
import { useRead } from "../../chain/use-read";
import { capitalised, countOf, listOf, showEth } from "../../lib/format";
import { href } from "../../lib/route";
import { allOf, ready, type Task } from "../../lib/use-task";
import type { Claim, Notice } from "../../mode";
import { needClaims } from "../../ui/need-claims";
import { showTokens, useCoin } from "../pepemon/tokens";
import { battleNeedsOf, battlesOf, CURRENT_SEASON, duesOf } from "./reads";

const useHasLeague = () => useSession().network.deployment?.league !== undefined;

const collectTo =
  (to?: string): Action =>
  (chain) =>
    claimLeagueDues(chain, to).then(
      ({ total, coins }) =>
        `The league has paid ${to ?? "you"} ${listOf([showEth(total), ...(coins > 0n ? [showTokens(coins, coinOf(chain.deployment.brands?.pepemon?.coin))] : [])])}.`,
    );

export function coinClaims(coins: bigint, coin: ReturnType<typeof coinOf>): Claim[] {
  if (coins === 0n) return [];
  const payTo =
    (to?: string): Action =>
    async (chain) =>
      `The league has paid ${to ?? "you"} ${showTokens((await claimLeagueCoins(chain, to)).coins, coin)}.`;
  const detail =
    "Your league points earned these coins on an earlier day. They never expire, and your next battle collects them for you.";
  return [
    {
      id: "league coins",
      title: "Coins from the league",
      detail,
      label: `Collect ${showTokens(coins, coin)}`,
      action: payTo(),
      payTo,
    },
  ];
}

export function leagueClaims({ fees, pots, total, unclosedSeasons }: LeagueDues): Claim[] {
  if (total === 0n && unclosedSeasons.length === 0) return [];
  const parts = pots.flatMap(({ seasonId, prize, refund }) => [
    ...(prize > 0n ? [`your share of season ${seasonId}`] : []),
    ...(refund > 0n ? [`your refund from season ${seasonId}`] : []),
  ]);
  parts.push(...unclosedSeasons.map((id) => `your share of season ${id}`));
  const first =
    unclosedSeasons.length > 0 ? " The season must be finished first, so this claim takes several transactions." : "";
  const detail = `${capitalised(listOf([...parts, ...(fees > 0n ? ["fees that could not be delivered"] : [])]))}.${first}`;
  const label = unclosedSeasons.length > 0 ? "Claim your share" : `Claim ${showEth(total)}`;
  return [{ id: "claim from the league", title: "The league", detail, label, action: collectTo(), payTo: collectTo }];
}

export function useClaims(address: string): Task<Claim[]> {
  const enabled = useHasLeague();
  const coin = useCoin();
  const dues = useRead(duesOf(address), { enabled });
  const battles = useRead(battleNeedsOf(address), { enabled });
  return enabled
    ? allOf([battles, dues] as const, (needs, owed) => [
        ...needClaims(needs),
        ...leagueClaims(owed),
        ...coinClaims(owed.coins, coin),
      ])
    : ready([]);
}

export function describeLeagueResult({ id, result, rating, ratingAfter, points }: LeagueBattle): string {
  if (result === "refunded")
    return `League battle ${id} was never fought, because drand stopped. You got its fee back.`;
  const earned = points ? ` You earned ${countOf(points, "point")}.` : "";
  const how = result === "expired" ? ", which nobody settled in time" : "";
  return `You ${result === "won" ? "won" : "lost"} league battle ${id}${how}, and went from ${rating} to ${ratingAfter}.${earned}`;
}

function battleNotice(battle: LeagueBattle): Notice {
  const { id, result } = battle;
  const link = { label: "Watch the battle", href: href("league", id) };
  if (result !== "pending")
    return { id: `result ${id}`, text: describeLeagueResult(battle), link, isOver: true, isAnsweredByVisit: true };
  const text = `League battle ${id} is not settled yet.`;
  return { id: `entry ${id}`, text, link, isOver: false, isAnsweredByVisit: true };
}

/** A player has one entry at a time, so only the newest can be news. */
export function useNotices(address: string): Task<Notice[]> {
  const enabled = useHasLeague();
  const season = useRead(CURRENT_SEASON, { enabled });
  const battles = useRead(season.value && battlesOf(season.value.id, address, 1));
  return enabled ? allOf([season, battles], (_, newest) => newest.map(battleNotice)) : ready([]);
}
