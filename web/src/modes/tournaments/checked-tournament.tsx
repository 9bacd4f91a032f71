import { useMemo } from "preact/hooks";
import type { Verdict } from "../../../../src/core/sdk";
import { bracketOf } from "../../../../src/modes/tournaments/engine";
import { playedIn, type TournamentEvidence, type TournamentReplay } from "../../../../src/modes/tournaments/sdk";
import { Empty } from "../../ui/status";
import { PlayedBracket } from "./played-bracket";

/** The bracket as the contract records it. */
export function CheckedTournament({ verdict }: { verdict: Verdict<TournamentEvidence, TournamentReplay> }) {
  const { phase, seating, winners } = verdict.proof.evidence.record;
  const played = useMemo(() => playedIn(verdict), [verdict]);
  if (phase === "refunded") return <Empty>It was called off and refunded.</Empty>;
  if (played === undefined) return <Empty>Fewer than two decks were opened, so no game was played.</Empty>;
  return <PlayedBracket played={played} matches={bracketOf(seating, (id) => winners[id - 1] ?? null)} />;
}
