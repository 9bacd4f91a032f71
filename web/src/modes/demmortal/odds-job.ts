import type { DeckChange, Guild, GuildSizes, revealCards, RuleSet } from "../../../../src/modes/demmortal/engine";
import type { TaskTools } from "../../lib/use-task";
import { askWorker } from "../../lib/workers";

/** Dealing a deck again from its seed takes a few requests, where reading it takes thousands of cards. */
export interface DeckRecipe {
  reveal: Parameters<typeof revealCards>[0];
  guilds: GuildSizes;
  minted: number;
  changes: DeckChange[];
  rules: RuleSet;
}

/** With `upgrade`, the answer is that card's odds in each of those guilds. Otherwise it is the whole simulation. */
export type OddsJob = DeckRecipe & { draws: number; upgrade?: { id: number; guilds: Guild[] } };

export function simulateInWorker<Answer>(job: OddsJob, report: TaskTools["report"]): Promise<Answer> {
  return askWorker(new Worker(new URL("./odds-worker.ts", import.meta.url), { type: "module" }), job, report);
}
