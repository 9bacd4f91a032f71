import type { ComponentChildren } from "preact";
import { type BracketMatch, roundName } from "../../../../src/modes/tournaments/engine";

const SEATS = [0, 1] as const;

interface BracketProps {
  /** In the order of play. */
  matches: readonly BracketMatch[];
  entrant(entry: number): ComponentChildren;
  /** What stands under a match. */
  games?(match: BracketMatch): ComponentChildren;
}

/** A column for each round. Each match has the rows of the two that lead to it, so a bye leaves a gap. */
export function Bracket({ matches, entrant, games }: BracketProps) {
  const rounds = [...new Set(matches.map(({ roundsLeft }) => roundsLeft))];
  const linesOf = ({ id }: BracketMatch) => `${id % 2 === 1 ? "lower" : ""} ${2 * id <= matches.length ? "fed" : ""}`;
  return (
    <div class="bracket" role="group" aria-label="Bracket" tabIndex={0}>
      {rounds.map((round) => (
        <section key={round} aria-label={roundName(round)}>
          <h3>{roundName(round)}</h3>
          <ol style={{ "--matches": String(2 ** round) }}>
            {matches
              .filter(({ roundsLeft }) => roundsLeft === round)
              .reverse()
              .map((match) => (
                <li key={match.id} class={linesOf(match)} style={{ "--row": String(match.id - 2 ** round + 1) }}>
                  <div class="match-card">
                    {SEATS.map((seat) => (
                      <div
                        key={seat}
                        class={match.winner === null ? "seat" : match.winner === seat ? "seat won" : "seat lost"}
                      >
                        {match.entries[seat] === null ? (
                          <span class="note">To be decided</span>
                        ) : (
                          entrant(match.entries[seat])
                        )}
                        {match.winner === seat && <span class="unseen"> wins</span>}
                      </div>
                    ))}
                    {games?.(match)}
                  </div>
                </li>
              ))}
          </ol>
        </section>
      ))}
    </div>
  );
}
