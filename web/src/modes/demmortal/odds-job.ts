import { id as hashText } from "ethers";
import { z } from "zod";
import { toJson } from "../../../../src/core/formats";
import {
  type DeckChange,
  type DrawSimulation,
  type Guild,
  type GuildSizes,
  type revealCards,
  RULE_SETS,
  type RuleSet,
} from "../../../../src/modes/demmortal/engine";
import { browserStorage } from "../../lib/storage";
import type { TaskTools } from "../../lib/use-task";
import { askWorker } from "../../lib/workers";

/** What it takes to rebuild the deck from its seed. That needs a few requests, while reading every card needs many. */
export interface DeckSource {
  reveal: Parameters<typeof revealCards>[0];
  guilds: GuildSizes;
  minted: number;
  changes: DeckChange[];
  rules: RuleSet;
}

/** With `upgrade`, the answer is that card's odds in each of those guilds. Otherwise it is the whole simulation. */
export interface OddsJob extends DeckSource {
  draws: number;
  upgrade?: { id: number; guilds: Guild[] };
  /** The cached result of the same job. With it, the worker only rebuilds the deck. */
  totals?: Omit<DrawSimulation, "cards">;
}

/** Only the newest is kept. It holds no cards, which are quick to deal again. */
const LAST_ODDS = "odds";
const lastOddsSchema = z.object({
  job: z.string(),
  totals: z.object({
    rules: z.enum(RULE_SETS),
    seed: z.string(),
    draws: z.int(),
    deckSize: z.int(),
    rounds: z.int(),
    potl: z.int(),
    prizes: z.array(z.tuple([z.int(), z.number()])).transform((entries) => new Map(entries)),
  }),
});

/** Takes seconds, unless this browser has simulated the same deck before. */
export async function simulateOnce(job: OddsJob, report: TaskTools["report"]): Promise<DrawSimulation> {
  const [last, digest] = [browserStorage.getJson(LAST_ODDS, lastOddsSchema), hashText(toJson(job))];
  const simulation = await simulateInWorker<DrawSimulation>(
    { ...job, totals: last?.job === digest ? last.totals : undefined },
    report,
  );
  const totals = { ...simulation, cards: undefined, prizes: [...simulation.prizes] };
  browserStorage.set(LAST_ODDS, JSON.stringify({ job: digest, totals }));
  return simulation;
}

export function simulateInWorker<Answer>(job: OddsJob, report: TaskTools["report"]): Promise<Answer> {
  return askWorker(new Worker(new URL("./odds-worker.ts", import.meta.url), { type: "module" }), job, report);
}
