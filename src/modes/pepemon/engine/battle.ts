import type { Words } from "../../../core/engine";
import type { Fighter, Pair, Seat } from "./cards";
import { checkFighter } from "./checks";
import { type BattleScenario, type Dealer, scenarioDealer, streamDealer, turnsSinceShuffle } from "./dealers";
import { type Combatant, type Lasting, lastingAfter, strike, type StrikeTrace } from "./strike";

/** One turn: both hands, who struck first and why, and the strikes. */
export interface TurnTrace {
  /** Both decks were shuffled before this turn. */
  shuffled: boolean;
  /** Indexes into each player's deck, in the order drawn. */
  hands: Pair<number[]>;
  first: Seat;
  firstBy: "speed" | "intelligence" | "coin";
  /** Two, or one if the first ends the battle. */
  strikes: StrikeTrace[];
}

/** A whole battle, turn by turn. */
export interface BattleTrace {
  winner: Seat;
  /** What each Pepemon has left at the end. */
  hp: Pair<number>;
  turns: TurnTrace[];
}

/** The opponent's seat. */
export function otherSeat(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

function initiative(fighters: Pair<Fighter>, tossCoin: () => Seat): Pick<TurnTrace, "first" | "firstBy"> {
  const a = fighters[0].pepemon;
  const b = fighters[1].pepemon;
  if (a.speed !== b.speed) return { first: a.speed > b.speed ? 0 : 1, firstBy: "speed" };
  if (a.intelligence !== b.intelligence) {
    return { first: a.intelligence > b.intelligence ? 0 : 1, firstBy: "intelligence" };
  }
  return { first: tossCoin(), firstBy: "coin" };
}

/** The rules of a battle, for fighters that have been checked. It ends because every strike takes at least 1 HP. */
export function fight(fighters: Pair<Fighter>, deal: Dealer): BattleTrace {
  const hp: [number, number] = [fighters[0].pepemon.hp, fighters[1].pepemon.hp];
  const turns: TurnTrace[] = [];
  const nothing = (): Lasting => ({ sustain: 0, grow: 0 });
  const attacking = [nothing(), nothing()];
  const defending = [nothing(), nothing()];

  for (let turn = 1; ; turn++) {
    const { hands, tossCoin } = deal(turn);
    const { first, firstBy } = initiative(fighters, tossCoin);
    const strikes: StrikeTrace[] = [];
    const shuffled = turnsSinceShuffle(turn) === 0;
    turns.push({ shuffled, hands, first, firstBy, strikes });
    if (shuffled) for (const lasting of [...attacking, ...defending]) lasting.sustain = 0;

    const combatant = (seat: Seat, role: Lasting[]): Combatant => ({
      seat,
      fighter: fighters[seat],
      hp: hp[seat],
      hand: hands[seat],
      strikesFirst: seat === first,
      lasting: role[seat],
    });
    for (let attacker = first; strikes.length < 2; attacker = otherSeat(attacker)) {
      const defender = otherSeat(attacker);
      const offense = combatant(attacker, attacking);
      const guard = combatant(defender, defending);
      const result = strike(offense, guard);
      strikes.push(result);
      attacking[attacker] = lastingAfter(offense, result.attackParts);
      defending[defender] = lastingAfter(guard, result.defenseParts);
      hp[defender] = result.hp;
      if (result.hp === 0) return { winner: attacker, hp, turns };
    }
  }
}

function checkPlayers(players: Pair<Fighter>): void {
  players.forEach((player, seat) => checkFighter(player, `players[${seat}]`));
}

/**
 * Plays a battle from a random stream, such as `openStream("battle", origin)`.
 * @example
 * const [a, b] = FIRST_SET.starters.map((starter) => fighterOf(resolveDeckList(starter)));
 * const { winner, turns } = playBattle([a, b], simulationWords("any text"));
 */
export function playBattle(fighters: Pair<Fighter>, words: Words): BattleTrace {
  checkPlayers(fighters);
  return fight(fighters, streamDealer(fighters, words));
}

/** Plays a battle whose shuffles and coins are given. */
export function playBattleScenario(scenario: BattleScenario): BattleTrace {
  checkPlayers(scenario.players);
  return fight(scenario.players, scenarioDealer(scenario));
}
