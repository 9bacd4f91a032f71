import type { DrawSimulation, Odds } from "../../../src/engine";
import {
  type Connection,
  type DemmortalCollection,
  entropyContract,
  readDeckChanges,
  readLottery,
} from "../../../src/sdk";
import { perConnection } from "../chain/per-connection";
import { useSession } from "../chain/session";
import { type Progress, type Task, useTask } from "../lib/use-task";
import { showNumber } from "../lib/format";
import { type DeckRecipe, SIMULATED_DRAWS } from "../simulation/jobs";
import { runJob } from "../simulation/run-job";

interface Run {
  result: Promise<DrawSimulation>;
  watchers: Set<(progress: Progress) => void>;
}

/** A simulation takes seconds, so it goes on when its screen is left, and the next screen shares it. */
const runsOf = perConnection(() => new Map<string, Run>());

async function readRecipe(chain: Connection, collection: DemmortalCollection, upgraded?: number): Promise<DeckRecipe> {
  const [seed, changes, { rules, cards }] = await Promise.all([
    entropyContract(chain).keptSeed(Number(collection.revealTicket)),
    readDeckChanges(chain, collection.changeCount),
    readLottery(chain),
  ]);
  return {
    reveal: { chainId: chain.deployment.chainId, contract: cards, seed },
    minted: collection.minted,
    changes: upgraded === undefined ? changes : [...changes, { kind: "upgrade", id: upgraded }],
    rules,
  };
}

function startRun(recipe: Promise<DeckRecipe>): Run {
  const watchers: Run["watchers"] = new Set();
  const step = `Playing ${showNumber(SIMULATED_DRAWS)} draws for the odds`;
  const report = ({ done }: Progress) => watchers.forEach((watcher) => watcher({ step, done }));
  const result = recipe.then((input) => runJob("draws", input, { report, signal: new AbortController().signal }));
  return { result, watchers };
}

/** Many draws of the live deck, or of the deck as it would be with one card upgraded. */
export function useSimulation(collection: DemmortalCollection, upgraded?: number): Task<DrawSimulation> {
  const chain = useSession().network.connection as Connection;
  const runs = runsOf(chain);
  const key = `${collection.changeCount} ${upgraded}`;
  return useTask(
    ({ report, signal }) => {
      const run = runs.get(key) ?? startRun(readRecipe(chain, collection, upgraded));
      runs.set(key, run);
      run.result.catch(() => runs.delete(key));
      run.watchers.add(report);
      signal.addEventListener("abort", () => run.watchers.delete(report));
      return run.result;
    },
    [chain, key],
  );
}

export const showOdds = ({ odds }: Odds) => `${odds.toFixed(2)}×`;
export const showOddsRange = ({ low, high }: Odds) => `${low.toFixed(2)} to ${high.toFixed(2)}`;
export const showChance = (share: number) =>
  share > 0 ? `1 in ${showNumber(Number((1 / share).toPrecision(3)))}` : "No win seen";
