import {
  type BattleTrace,
  otherSeat,
  type Pair,
  type Seat,
  type SpecialPlay,
  type StrikeTrace,
  type TurnTrace,
} from "../../../../src/modes/pepemon/engine";
import type { Contender } from "./contenders";

/** One step of a replay: a turn's deal, or one of its strikes. */
export interface Moment {
  turn: TurnTrace;
  turnNumber: number;
  /** Missing at the deal. */
  strike?: StrikeTrace;
  hp: Pair<number>;
}

export function momentsOf({ turns }: BattleTrace, contenders: Pair<Contender>): Moment[] {
  const hp = contenders.map(({ pepemon }) => pepemon.pepemon.hp);
  return turns.flatMap((turn, index) =>
    [undefined, ...turn.strikes].map((strike): Moment => {
      if (strike) hp[otherSeat(strike.attacker)] = strike.hp;
      return { turn, turnNumber: index + 1, strike, hp: [hp[0], hp[1]] };
    }),
  );
}

/** A moment in one line, for a screen on which the whole stage does not fit. */
export function describeMoment({ turn, strike }: Moment, contenders: Pair<Contender>): string {
  if (!strike) return `New hands. ${contenders[turn.first].name} goes first.`;
  const { attacker, attack, defense, damage, hp } = strike;
  const rest = hp === 0 ? "That wins!" : `The foe has ${hp} HP left.`;
  return `${contenders[attacker].name} hits for ${damage} (${attack} against ${defense}). ${rest}`;
}

/** What one card of a hand did in a strike. */
export interface CardUse {
  outcome: SpecialPlay["outcome"] | "idle";
  points: number;
}

export function usageOf(contender: Contender, seat: Seat, index: number, strike: StrikeTrace): CardUse {
  const attacking = strike.attacker === seat;
  const { kind, amount = 0 } = contender.cards[index].action;
  if (kind === (attacking ? "offense" : "defense")) return { outcome: "acted", points: amount };
  const play = (attacking ? strike.attackParts : strike.defenseParts).specials.find(({ card }) => card === index);
  return { outcome: play?.outcome ?? "idle", points: play?.bonus ?? 0 };
}
