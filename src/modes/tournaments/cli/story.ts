import { countOf, showTime } from "../../../core/cli/layout";
import { showAmount, type TokenInfo, type Verdict } from "../../../core/sdk";
import { otherSeat } from "../../pepemon/engine";
import { type BracketMatch, type PlayedMatch, roundName } from "../engine";
import type { TournamentDetails, TournamentEvidence, TournamentRecord, TournamentReplay } from "../sdk";

/** Where a tournament stands, in a few words. */
export function showPhase({ phase, closesAt, openingSeconds, opened, entered, winners }: TournamentRecord): string {
  return {
    entering: `takes entries until ${showTime(closesAt)}`,
    opening: `opens its decks until ${showTime(closesAt + openingSeconds)}: ${opened} of ${entered} are open`,
    due: "waits to be started",
    playing: `is being played: ${winners.filter((seat) => seat !== null).length} of ${winners.length} matches`,
    finished: "has finished",
    refunding: "is called off, and its refunds are being sent",
    refunded: "was called off, and its refunds have been sent",
  }[phase];
}

/** Such as "2-1", the winner's games first. */
export function showScore({ games, winner }: PlayedMatch): string {
  const won = games.filter((game) => game.winner === winner).length;
  return `${won}-${games.length - won}`;
}

/** The matches round by round. */
function bracketLines(matches: readonly (BracketMatch | PlayedMatch)[], nameOf: (entry: number) => string): string[] {
  return matches.flatMap((match, index) => {
    const { id, roundsLeft, entries, winner } = match;
    const name = (seat: number) => (entries[seat] === null ? `the winner of ${2 * id + seat}` : nameOf(entries[seat]));
    const told = winner === null ? `${name(0)} meets ${name(1)}` : `${name(winner)} beats ${name(otherSeat(winner))}`;
    const heading = roundsLeft === matches[index - 1]?.roundsLeft ? [] : [roundName(roundsLeft)];
    return [...heading, `  Match ${id}: ${told}${"games" in match ? `, ${showScore(match)}` : ""}`];
  });
}

/** A tournament as the contract records it. */
export function tellTournament(tournament: TournamentDetails, formatName: string, token: TokenInfo): string[] {
  const { id, entries, places, games, stake, shares, invited, matches, champion } = tournament;
  const prizes = shares.map((share) => `${share / 100}%`).join(", ");
  const stakes = stake > 0n ? `Stake ${showAmount(stake, token)}, shared ${prizes}.` : "No stake.";
  return [
    `Tournament ${id} ${showPhase(tournament)}.`,
    `${formatName}, best of ${games}, ${entries.length} of ${countOf(places, "place")} taken. ${stakes}`,
    ...(invited.length > 0 ? [`Only these may enter: ${invited.join(", ")}`] : []),
    ...entries.map(({ player, isOpen, versionId, payout }) => {
      const paid = payout > 0n ? `, paid ${showAmount(payout, token)}` : "";
      return `  ${player}: ${versionId ? `version:${versionId}` : isOpen ? "open" : "sealed"}${paid}`;
    }),
    ...bracketLines(matches, (entry) => entries[entry].player),
    ...(champion === null ? [] : [`Champion: ${entries[champion].player}`]),
  ];
}

/** The replay that a check of a tournament made, as lines of text. */
export function tournamentStory({ proof, replay }: Verdict<TournamentEvidence, TournamentReplay>): string[] {
  const { tournamentId, entries, record } = proof.evidence;
  const { trace, decks, payouts } = replay;
  const title = `Tournament ${tournamentId}, with ${countOf(entries.length, "entry", "entries")}`;
  if (record.phase === "refunded") return [`${title}, was called off and refunded.`];
  if (trace === null) return [`${title}, had no opened deck, so its stakes went to nobody.`];
  const nameOf = (entry: number) => `${entries[entry].player} (${decks[entry]?.pepemon.name})`;
  const pot = payouts.reduce((sum, paid) => sum + BigInt(paid), 0n);
  const shareOf = (paid: string) => Number((BigInt(paid) * 10_000n) / pot) / 100;
  return [
    title,
    ...bracketLines(trace.matches, nameOf),
    `Champion: ${nameOf(trace.champion)}`,
    ...payouts.flatMap((paid, entry) =>
      paid === "0" ? [] : `  ${entries[entry].player} gets ${shareOf(paid)}% of the pot`,
    ),
  ];
}
