import { concat, getBytes, solidityPacked } from "ethers";
import {
  type BattleScenario,
  type BattleTrace,
  type Fighter,
  type Pair,
  playBattleScenario,
} from "../../../src/entries/engine";
import { actionToStruct, pepemonToStruct } from "../../../src/modes/pepemon/sdk/designs";

/** What BattleHarness shows of a turn. */
export interface TurnOutline {
  first: number;
  hands: Pair<number[]>;
  strikes: { move: string; attack: number; defense: number; damage: number; hp: number }[];
}

/** Packs by the layout comments of PepemonStats and ActionCode. Each card is its own face, so hands show deck indexes. */
export function loadoutOf({ pepemon, deck }: Fighter) {
  const { hp, element, intelligence, speed, defense, normal, strong } = pepemonToStruct(pepemon);
  const rest = [element, intelligence, speed, defense, normal.power, normal.element, strong.power, strong.element];
  const faces = deck
    .map(actionToStruct)
    .flatMap((card) => [16 * card.kind + card.effect, card.amount, 16 * card.when + card.element]);
  return {
    stats: concat([solidityPacked(["uint16"], [hp]), Uint8Array.from(rest)]),
    faces: Uint8Array.from(faces),
    pile: Uint8Array.from(deck.keys()),
  };
}

export function readTrace(trace: string, fighters: Pair<Fighter>): TurnOutline[] {
  const bytes = getBytes(trace);
  let next = 0;
  const take = (count: number) => [...bytes.subarray(next, (next += count))];
  const number = (width: number) => take(width).reduce((value, byte) => 256 * value + byte);
  const hand = (seat: number) => take(fighters[seat].pepemon.intelligence);
  const strike = () => {
    const [move, attack, defense, hp] = [number(1) ? "strong" : "normal", number(3), number(3), number(2)];
    return { move, attack, defense, damage: Math.max(1, attack - defense), hp };
  };

  const turns: TurnOutline[] = [];
  while (next < bytes.length) {
    const turn: TurnOutline = { first: number(1), hands: [hand(0), hand(1)], strikes: [strike()] };
    if (turn.strikes[0].hp > 0) turn.strikes.push(strike());
    turns.push(turn);
  }
  return turns;
}

export function outlineOf({ turns }: BattleTrace): TurnOutline[] {
  return turns.map(({ first, hands, strikes }) => ({
    first,
    hands,
    strikes: strikes.map(({ move, attack, defense, damage, hp }) => ({ move, attack, defense, damage, hp })),
  }));
}

/** The words whose picks deal a scenario's shuffles and toss its coins. */
export function wordsOf(scenario: BattleScenario): bigint[] {
  const { players, coins = [] } = scenario;
  const piles = players.map(({ deck }) => [...deck.keys()]);
  return Array.from({ length: playBattleScenario(scenario).turns.length }, (_, turn) => {
    let [word, place] = [0n, 1n];
    const addPick = (pick: number, bound: number) => {
      word += place * BigInt(pick);
      place *= BigInt(bound);
    };
    players.forEach(({ pepemon: { intelligence }, shuffles }, seat) => {
      const pile = piles[seat];
      for (let i = 0; i < intelligence; i++) {
        const top = (turn % 5) * intelligence + i;
        const picked = pile.indexOf(shuffles[Math.floor(turn / 5)][top]);
        addPick(picked - top, pile.length - top);
        [pile[top], pile[picked]] = [pile[picked], pile[top]];
      }
    });
    addPick(coins[turn] ?? 0, 2);
    return word;
  });
}
