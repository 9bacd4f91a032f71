import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Seat } from "../../../../src/modes/pepemon/engine";
import { type BracketMatch, type PlayedMatch, roundName } from "../../../../src/modes/tournaments/engine";
import { type PlayedTournament, replayPlayedGame } from "../../../../src/modes/tournaments/sdk";
import { Panel } from "../../ui/layout";
import { Address, UserText } from "../../ui/names";
import { BattleReplay } from "../pepemon/battle-replay";
import { type Contender, contenderOf, type CatalogueDesign } from "../pepemon/contenders";
import { Bracket } from "./bracket";

type Game = { match: PlayedMatch; game: number };

function GameReplay({ played, match, game }: Game & { played: PlayedTournament }) {
  const trace = useMemo(() => replayPlayedGame(played, match, game), [played, match, game]);
  const top = useRef<HTMLHeadingElement>(null);
  useEffect(() => top.current?.focus(), []);
  function side(seat: Seat): Contender {
    const { player, designIds } = played.entries[match.entries[seat]];
    const listed = (designIds ?? []).map((id) => ({ ...played.designs[id], id }) as CatalogueDesign);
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

/** A bracket in which each game that the engine has played can be watched. */
export function PlayedBracket({ played, matches }: { played: PlayedTournament; matches: readonly BracketMatch[] }) {
  const [watched, setWatched] = useState<Game>();
  const { entries, designs, trace } = played;
  const pepemonOf = (entry: number) => designs[entries[entry]?.designIds?.[0] ?? 0]?.name;
  const entrant = (entry: number) => (
    <>
      <UserText text={pepemonOf(entry) ?? "Sealed"} />
      <Address address={entries[entry]?.player ?? ""} />
    </>
  );
  function games({ id }: BracketMatch) {
    const match = trace.matches.find((found) => found.id === id);
    return (
      <div class="row">
        {match?.games.map(({ winner }, game) => (
          <button
            key={game}
            aria-label={`Watch game ${game + 1} of match ${id}`}
            aria-pressed={watched?.match === match && watched.game === game}
            title={`Won by ${pepemonOf(match.entries[winner])}`}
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
        <Bracket matches={matches} entrant={entrant} games={games} />
      </Panel>
      {watched && <GameReplay key={`${watched.match.id} ${watched.game}`} played={played} {...watched} />}
    </div>
  );
}
