import { type Connection, entropyContract } from "../../../../src/core/sdk";
import type { DrawSimulation, Odds } from "../../../../src/modes/demmortal/engine";
import {
  type DemmortalCollection,
  readDeckChanges,
  readDemmortalEdition,
  readLottery,
} from "../../../../src/modes/demmortal/sdk";
import { useSession } from "../../chain/session";
import { useRead } from "../../chain/use-read";
import { showNumber } from "../../lib/format";
import { type Task, useTask } from "../../lib/use-task";
import { type DeckRecipe, simulateInWorker } from "./odds-job";

const SIMULATED_DRAWS = 100_000;

async function readRecipe(chain: Connection, collection: DemmortalCollection): Promise<DeckRecipe> {
  const [seed, changes, { rules, cards }, { guilds }] = await Promise.all([
    entropyContract(chain).keptSeed(Number(collection.revealTicket)),
    readDeckChanges(chain, collection.changeCount),
    readLottery(chain),
    readDemmortalEdition(chain),
  ]);
  return {
    reveal: { chainId: chain.deployment.chainId, contract: cards, seed },
    guilds,
    minted: collection.minted,
    changes,
    rules,
  };
}

/**
 * Many draws of the live deck, or of the deck as it would be with one card upgraded. That takes seconds, so it goes on
 * when its screen is left, and the next screen shares it.
 */
export function useSimulation(collection: DemmortalCollection, upgraded?: number): Task<DrawSimulation> {
  const { link } = useSession().network;
  const recipe = useRead({ key: ["recipe", collection.changeCount], read: (chain) => readRecipe(chain, collection) });
  const simulation = useTask(
    ["odds", link?.id, collection.changeCount, upgraded],
    ({ report }) => {
      const live = recipe.value as DeckRecipe;
      const changes: DeckRecipe["changes"] =
        upgraded === undefined ? live.changes : [...live.changes, { kind: "upgrade", id: upgraded }];
      const step = `Playing ${showNumber(SIMULATED_DRAWS)} draws for the odds`;
      return simulateInWorker({ ...live, changes, draws: SIMULATED_DRAWS }, ({ done }) => report({ step, done }));
    },
    { enabled: recipe.value !== undefined, structuralSharing: false },
  );
  return recipe.value ? simulation : { ...recipe, value: undefined };
}

export const showOdds = ({ odds }: Odds) => `${odds.toFixed(2)}×`;
export const showOddsRange = ({ low, high }: Odds) => `${low.toFixed(2)} to ${high.toFixed(2)}`;
export const showChance = (share: number) =>
  share > 0 ? `1 in ${showNumber(Number((1 / share).toPrecision(3)))}` : "No win seen";
