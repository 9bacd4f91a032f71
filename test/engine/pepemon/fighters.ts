import type { ActionCard, BattleScenario, BattleTrace, Fighter, Pepemon } from "../../../src/entries/engine";
import battles from "../../vectors/battles.json";
import lasting from "../../vectors/lasting.json";

export const BATTLE_VECTORS = [...battles, ...lasting] as unknown as {
  name: string;
  scenario: BattleScenario;
  expected: unknown;
}[];

/** The fields of a trace that the vectors give. */
export function outline({ winner, turns }: BattleTrace): unknown {
  return {
    winner,
    turns: turns.map(({ first, strikes }) => ({
      first,
      strikes: strikes.map(({ move, attack, defense, damage, hp }) => ({ move, attack, defense, damage, hp })),
    })),
  };
}

export function copies(count: number, card: ActionCard): ActionCard[] {
  return Array<ActionCard>(count).fill(card);
}

export function fighter(stats: Partial<Pepemon> = {}, deck = copies(40, { kind: "offense", amount: 3 })): Fighter {
  const moves = { normal: { power: 10, type: "normal" }, strong: { power: 20, type: "fire" } } as const;
  return { pepemon: { hp: 100, type: "fire", intelligence: 6, speed: 10, defense: 8, ...moves, ...stats }, deck };
}
