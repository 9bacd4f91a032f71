import type { Steps } from "../../../core/ops/deploy/plan";

/** The record does not name the battle engine. It is deployed with the arena, and later modes ask the arena for it. */
export function readBattleEngine(steps: Steps, arena: string): Promise<string> {
  return steps.readAddress({ name: "Arena", address: arena }, "BATTLE_ENGINE");
}
