import { Fragment } from "preact";
import { useMemo } from "preact/hooks";
import { printable } from "../../../../src/core/formats";
import {
  type BattleTrace,
  otherSeat,
  type Pair,
  type StrikeParts,
  type StrikeTrace,
} from "../../../../src/modes/pepemon/engine";
import { capitalised } from "../../lib/format";
import { usePlayback } from "../../lib/use-playback";
import { PreloadedArt } from "../../ui/card-face";
import { Icon } from "../../ui/icon";
import { UserText } from "../../ui/names";
import { ReplayDock } from "../../ui/transport";
import { type Moment, momentsOf, describeMoment } from "./battle-moments";
import { Corner, Hand } from "./battle-side";
import { pepemonArt } from "./card";
import type { Contender } from "./contenders";
import { Matchup } from "./matchup";

const MOMENT_MS = 1700;
const SEATS = [0, 1] as const;
const FIRST_BECAUSE = { speed: "is faster", intelligence: "is as fast but cleverer", coin: "wins the coin toss" };

interface SumProps {
  title: "Attack" | "Defense";
  base: string;
  parts: StrikeParts;
  total: number;
  contender: Contender;
}

function Sum({ title, base, parts, total, contender }: SumProps) {
  const bonuses = new Map<string, number>();
  for (const { card, bonus } of parts.specials.filter((play) => play.bonus > 0)) {
    const { name } = contender.cards[card];
    bonuses.set(name, (bonuses.get(name) ?? 0) + bonus);
  }
  return (
    <div class={`tally ${title.toLowerCase()}`} role="group" aria-label={title}>
      <h3>
        <Icon name={title === "Attack" ? "sword" : "shield"} /> {title} <b>{total}</b>
      </h3>
      <dl>
        <dt>{base}</dt>
        <dd>{parts.base}</dd>
        <dt>Plain cards</dt>
        <dd>+{parts.plain}</dd>
        {[...bonuses].map(([name, bonus]) => (
          <Fragment key={name}>
            <dt>
              <UserText text={name} />
            </dt>
            <dd>+{bonus}</dd>
          </Fragment>
        ))}
        {parts.lasting !== undefined && (
          <>
            <dt>Lasting effects</dt>
            <dd>+{parts.lasting}</dd>
          </>
        )}
        {parts.pierced !== undefined && (
          <>
            <dt>Pierced</dt>
            <dd>−{parts.pierced}</dd>
          </>
        )}
      </dl>
    </div>
  );
}

function Strike({ strike, contenders }: { strike: StrikeTrace; contenders: Pair<Contender> }) {
  const { attacker, move, attack, defense, damage } = strike;
  const sums = [
    <Sum
      key="attack"
      title="Attack"
      base={`${capitalised(move)} move`}
      parts={strike.attackParts}
      total={attack}
      contender={contenders[attacker]}
    />,
    <Sum
      key="defense"
      title="Defense"
      base="Own defense"
      parts={strike.defenseParts}
      total={defense}
      contender={contenders[otherSeat(attacker)]}
    />,
  ];
  return (
    <>
      <div class="tallies">{attacker === 0 ? sums : sums.reverse()}</div>
      <p class="damage">
        {attack} − {defense} {attack > defense ? "=" : "still does"} <b>{damage} damage</b>
      </p>
    </>
  );
}

function Deal({ moment: { turn, turnNumber }, contenders }: { moment: Moment; contenders: Pair<Contender> }) {
  return (
    <div class="deal">
      {turn.shuffled && (
        <p class="shuffled">
          <Icon name="shuffle" /> Both decks are {turnNumber === 1 ? "shuffled" : "reshuffled"}
        </p>
      )}
      <p>
        New hands! <UserText text={contenders[turn.first].name} /> {FIRST_BECAUSE[turn.firstBy]}, and strikes first.
      </p>
    </div>
  );
}

function withDistinctNames([left, right]: Pair<Contender>): Pair<Contender> {
  if (left.name !== right.name) return [left, right];
  return [
    { ...left, name: `Left ${left.name}` },
    { ...right, name: `Right ${right.name}` },
  ];
}

export function BattleReplay({ trace, sides }: { trace: BattleTrace; sides: Pair<Contender> }) {
  const contenders = withDistinctNames(sides);
  const moments = useMemo(() => momentsOf(trace, contenders), [trace]);
  const playback = usePlayback(moments.length - 1, MOMENT_MS);
  const moment = moments[playback.step];
  const ended = playback.step === playback.last;

  const nextHands = trace.turns.at(moment.turnNumber)?.hands ?? [];
  const coming = new Set(nextHands.flatMap((hand, seat) => hand.map((index) => contenders[seat].cards[index])));

  const part = moment.strike ? `strike ${moment.turn.strikes.indexOf(moment.strike) + 1}` : "the deal";
  const replay = (
    <section class="replay" aria-label="Replay">
      <div class="battle-stage">
        {SEATS.map((seat) => (
          <Corner
            key={seat}
            contender={contenders[seat]}
            seat={seat}
            moment={moment}
            won={ended && trace.winner === seat}
          />
        ))}
        <div class="clash" aria-live={playback.playing ? "off" : "polite"}>
          <h2>
            {ended ? (
              <>
                <UserText text={contenders[trace.winner].name} /> wins in turn {moment.turnNumber}!
              </>
            ) : (
              `Turn ${moment.turnNumber}`
            )}
          </h2>
          {moment.strike ? (
            <Strike strike={moment.strike} contenders={contenders} />
          ) : (
            <Deal moment={moment} contenders={contenders} />
          )}
        </div>
        {SEATS.map((seat) => (
          <Hand key={seat} contender={contenders[seat]} seat={seat} moment={moment} />
        ))}
      </div>
      <ReplayDock playback={playback} position={`Turn ${moment.turnNumber} of ${trace.turns.length}, ${part}`}>
        <p class="brief user-text" aria-hidden="true">
          {printable(describeMoment(moment, contenders))}
        </p>
      </ReplayDock>
      {[...coming].map((design, index) => (
        <PreloadedArt key={index} art={pepemonArt(design)} />
      ))}
    </section>
  );
  return (
    <>
      {replay}
      <Matchup contenders={contenders} winner={ended ? trace.winner : undefined} />
    </>
  );
}
