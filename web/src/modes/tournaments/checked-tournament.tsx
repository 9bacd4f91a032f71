import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Verdict } from "../../../../src/core/sdk";
import type { Seat } from "../../../../src/modes/pepemon/engine";
import { type BracketMatch, bracketOf, type PlayedMatch, roundName } from "../../../../src/modes/tournaments/engine";
import {
  replayTournamentGame,
  type TournamentEvidence,
  type TournamentReplay,
} from "../../../../src/modes/tournaments/sdk";
import { Panel } from "../../ui/layout";
import { Address, UserText } from "../../ui/names";
import { Empty } from "../../ui/status";
import { BattleReplay } from "../pepemon/battle-replay";
import { type Contender, contenderOf, type Listed } from "../pepemon/contenders";
import { Bracket } from "./bracket";

type TournamentVerdict = Verdict<TournamentEvidence, TournamentReplay>;
type Game = { match: PlayedMatch; game: number };

function GameReplay({ verdict, match, game }: Game & { verdict: TournamentVerdict }) {
  const { entries, designs } = verdict.proof.evidence;
  const trace = useMemo(() => replayTournamentGame(verdict, match.id, game), [verdict, match, game]);
  const top = useRef<HTMLHeadingElement>(null);
  useEffect(() => top.current?.focus(), []);
  function side(seat: Seat): Contender {
    const { player, deck } = entries[match.entries[seat]];
    const cards = deck ? [deck.pepemon, ...deck.cards] : [];
    const listed = cards.map(({ designId }) => ({ ...designs[designId], id: designId }) as Listed);
    return { ...(contenderOf(listed[0].name, listed) as Contender), player };
  }
  return (
    <>
      <h2 ref={top} tabIndex={-1}>
        {roundName(match.roundsLeft)}, game {game + 1}
      </h2>
      <BattleReplay trace={trace} sides={[side(0), side(1)]} />
    </>
  );
}

/** The bracket as the contract records it. Each game that the engine has replayed in it can be watched. */
export function CheckedTournament({ verdict }: { verdict: TournamentVerdict }) {
  const [watched, setWatched] = useState<Game>();
  const { entries, record } = verdict.proof.evidence;
  const { decks, trace } = verdict.replay;
  if (record.phase === "refunded") return <Empty>It was called off, and every stake went back.</Empty>;
  if (record.seating.length === 0) return <Empty>Only one deck was opened, so it took the pot without a game.</Empty>;

  const entrant = (entry: number) => (
    <>
      <UserText text={decks[entry]?.pepemon.name ?? "Sealed"} />
      <Address address={entries[entry]?.player ?? ""} />
    </>
  );
  function games({ id }: BracketMatch) {
    const match = trace?.matches.find((played) => played.id === id);
    return (
      <div class="row">
        {match?.games.map(({ winner }, game) => (
          <button
            key={game}
            aria-label={`Watch game ${game + 1} of match ${id}`}
            aria-pressed={watched?.match === match && watched.game === game}
            title={`Won by ${decks[match.entries[winner]]?.pepemon.name}`}
            onClick={() => setWatched({ match, game })}
          >
            {game + 1} {winner === 0 ? "↑" : "↓"}
          </button>
        ))}
      </div>
    );
  }
  return (
    <div class="stack">
      <Panel title="Bracket" icon="crown" aside={<span class="note">Choose a game to watch it.</span>}>
        <Bracket
          matches={bracketOf(record.seating, (id) => record.winners[id - 1] ?? null)}
          entrant={entrant}
          games={games}
        />
      </Panel>
      {watched && <GameReplay key={`${watched.match.id} ${watched.game}`} verdict={verdict} {...watched} />}
    </div>
  );
}
