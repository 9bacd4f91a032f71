import type { ComponentChildren } from "preact";
import {
  type Ability,
  ABILITY_NAMES,
  type DeckEntry,
  SCORE_LIMIT,
  STARTING_SCORE,
  type Walk,
  type WalkRound,
} from "../../../../src/modes/demmortal/engine";
import { showNumber } from "../../lib/format";
import { type Playback, usePlayback } from "../../lib/use-playback";
import { ReplayDock } from "../../ui/transport";
import { DemmortalFace, PreloadedFace } from "./card";
import { FaceDownDeck, Gate } from "./gate";
import { entryName, describeEnding, describeOutcome, describeRound, describeStart } from "./story";

const ROUND_MS = 1900;
const ROUNDS_PRELOADED = 3;
const SIGNS: Record<Ability, string> = { talent: "✦", determination: "♥" };

function Score({ ability, score, round }: { ability: Ability; score: number; round?: WalkRound }) {
  const scored = round && round.card.guild !== "god" && round.card.ability === ability;
  return (
    <div
      class={`score ${ability}`}
      role="meter"
      aria-label={ABILITY_NAMES[ability]}
      aria-valuenow={score}
      aria-valuemin={0}
      aria-valuemax={Math.max(score, SCORE_LIMIT)}
    >
      <span class="score-name">
        {SIGNS[ability]} {ABILITY_NAMES[ability]}
      </span>
      <b>{score}</b>
      <span class="gain" key={round?.round}>
        {scored && round.plays.map(({ points }) => `+${points}`).join(" ")}
      </span>
      <span class="beam" style={{ "--full": String(Math.min(1, score / SCORE_LIMIT)) }} />
    </div>
  );
}

function Term({ label, value }: { label: string; value: number }) {
  return (
    <span class="term">
      <b>{showNumber(value)}</b> <small>{label}</small>
    </span>
  );
}

function NextPlace({ round: { card, place, next }, deckSize }: { round: WalkRound; deckSize: number }) {
  if (card.guild === "god" || next === null) return null;
  return (
    <p class="sum">
      <Term label="place" value={place} /> × <Term label="C#" value={card.c} /> + <Term label="M#" value={card.m} /> ={" "}
      {next.sum !== next.place && (
        <>
          <Term label="sum" value={next.sum} /> mod <Term label="deck" value={deckSize} /> →{" "}
        </>
      )}
      <Term label="next place" value={next.place} />
    </p>
  );
}

function Caption({ walk, step }: { walk: Walk; step: number }) {
  if (step === 0) return <p>{describeStart(walk)}</p>;
  const round = walk.rounds.at(step - 1);
  if (!round) {
    const { headline, detail } = describeOutcome(walk);
    return (
      <>
        <h2>{headline}</h2>
        <p>{detail}</p>
      </>
    );
  }
  return (
    <>
      <p>{describeRound(round, walk)}</p>
      {round.next ? <NextPlace round={round} deckSize={walk.deckSize} /> : <h2>{describeEnding(walk)}</h2>}
    </>
  );
}

function Trail({ rounds, playback }: { rounds: WalkRound[]; playback: Playback }) {
  return (
    <ol class="trail" aria-label="Cards played so far">
      {rounds.slice(0, playback.step).map((round) => (
        <li key={round.round}>
          <button
            class={round.card.guild === "god" ? "god" : round.card.ability}
            aria-label={`Round ${round.round}: ${entryName(round)}`}
            aria-current={round.round === playback.step}
            onClick={() => playback.seek(round.round)}
          >
            {round.card.guild === "god" ? "☀" : SIGNS[round.card.ability]} #{round.id}
          </button>
        </li>
      ))}
    </ol>
  );
}

interface DrawReplayProps {
  walk: Walk;
  /** A file may be of another deployment, so its cards are not looked up on chain. */
  fromFile?: boolean;
}

/** Step 0 is the shuffle, then comes one step for each round, and the last step is the outcome. */
export function DrawReplay({ walk, fromFile = false }: DrawReplayProps) {
  const { rounds, neighbours, winners, robbed } = walk;
  const playback = usePlayback(rounds.length + 1, ROUND_MS);
  const { step } = playback;
  const ended = step > rounds.length;
  const round = step === 0 ? undefined : rounds[Math.min(step, rounds.length) - 1];
  const score = round ?? STARTING_SCORE;

  const shown = ({ card }: DeckEntry) => ({ id: card.id, card, potl: fromFile ? 0 : undefined });
  const coming = [...rounds, ...neighbours].slice(step, step + ROUNDS_PRELOADED);

  const figure = (entry: DeckEntry & { place: number }, position: string, tag?: ComponentChildren) => (
    <figure key={`${position} ${round?.round}`} class={`played ${position} ${entry.illusion ? "illusion" : ""}`}>
      <DemmortalFace {...shown(entry)} />
      <figcaption>{tag ?? `${entry.illusion ? "Illusion · " : ""}Place ${showNumber(entry.place)}`}</figcaption>
    </figure>
  );
  const neighbour = (entry: Walk["neighbours"][number], side: number) => {
    const isThief = robbed && winners.includes(entry.card.id);
    return figure(
      entry,
      `${side === 0 ? "before" : "after"} ${isThief ? "thief" : "bystander"}`,
      isThief ? "Thief" : "No Bandit",
    );
  };

  return (
    <section class="replay" aria-label="Replay">
      <div class={`draw-stage ${ended && robbed ? "theft" : ""}`}>
        <Score ability="talent" score={score.talent} round={ended ? undefined : round} />
        <div class="gateway">
          <p class={`magnets ${round?.magnets ? "on" : ""}`}>Magnets {round?.magnets ? "on" : "off"}</p>
          <div class="threshold">
            <Gate magnets={round?.magnets ?? false} open={ended}>
              {step === 0 && <FaceDownDeck />}
            </Gate>
            {round && figure(round, "centre", ended ? (robbed ? "Robbed" : "Winner") : undefined)}
            {ended && neighbours.map(neighbour)}
          </div>
        </div>
        <Score ability="determination" score={score.determination} round={ended ? undefined : round} />
      </div>
      <ReplayDock
        playback={playback}
        position={step === 0 ? "The shuffle" : ended ? "The outcome" : `Round ${step} of ${rounds.length}`}
      >
        <div class="caption" aria-live={playback.playing ? "off" : "polite"}>
          <Caption walk={walk} step={step} />
        </div>
      </ReplayDock>
      {coming.map((entry, index) => (
        <PreloadedFace key={step + index} {...shown(entry)} />
      ))}
      <Trail rounds={rounds} playback={playback} />
    </section>
  );
}
