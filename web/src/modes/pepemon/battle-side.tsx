import { actionText, type Seat } from "../../../../src/modes/pepemon/engine";
import { Icon } from "../../ui/icon";
import { Meter } from "../../ui/layout";
import { Address, UserText } from "../../ui/names";
import { type CardUse, type Moment, usageOf } from "./battle-moments";
import { PepemonFace } from "./card";
import type { Contender } from "./contenders";

interface SideProps {
  contender: Contender;
  seat: Seat;
  moment: Moment;
}

export function Corner({ contender: { name, player, pepemon }, seat, moment, won }: SideProps & { won: boolean }) {
  const { strike, hp, turnNumber } = moment;
  const role = strike === undefined ? "" : strike.attacker === seat ? "attacking" : "struck";
  return (
    <div class={`corner seat-${seat} ${hp[seat] === 0 ? "fainted" : ""}`}>
      <div class="nameplate">
        <b title={name}>
          <UserText text={name} />
        </b>
        {player && <Address address={player} />}
        <Meter value={hp[seat]} max={pepemon.pepemon.hp} label={`HP of ${name}`} />
        <span class="hp">
          {hp[seat]} / {pepemon.pepemon.hp} HP
        </span>
      </div>
      <div class={`champion ${role}`}>
        <PepemonFace design={pepemon} />
        {strike && role === "struck" && (
          <span class="burst" key={turnNumber}>
            −{strike.damage}
          </span>
        )}
        {won && (
          <span class="ribbon">
            <Icon name="crown" /> Winner
          </span>
        )}
      </div>
    </div>
  );
}

const ACTED_TAGS: Partial<Record<string, (points: number) => string>> = {
  strong: () => "Strong!",
  pierce: () => "Pierce!",
  sustain: (points) => `+${points}, lasts`,
  grow: (points) => `+${points}, lasts`,
};

function tagOf({ outcome, points }: CardUse, effect: string | undefined): string {
  if (outcome === "acted") return ACTED_TAGS[effect ?? ""]?.(points) ?? `+${points}`;
  return { idle: "", unmet: "Not met", repeated: "Only once" }[outcome];
}

export function Hand({ contender, seat, moment: { turn, turnNumber, strike } }: SideProps) {
  return (
    <ul class={`hand seat-${seat}`} aria-label={`Hand of ${contender.name}`}>
      {turn.hands[seat].map((index) => {
        const design = contender.cards[index];
        const use = strike && usageOf(contender, seat, index, strike);
        const tag = use && tagOf(use, design.action.effect);
        return (
          <li key={`${turnNumber} ${index}`} class={use?.outcome} tabIndex={-1} title={actionText(design.action)}>
            <PepemonFace design={design} />
            <span class="card-text">
              <b>
                <UserText text={design.name} />
              </b>{" "}
              {actionText(design.action)}
            </span>
            {tag && <span class="tag">{tag}</span>}
          </li>
        );
      })}
    </ul>
  );
}
