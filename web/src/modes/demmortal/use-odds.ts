import { type Connection, entropyContract } from "../../../../src/core/sdk";
import type { CardOdds, DrawSimulation, Guild, Odds } from "../../../../src/modes/demmortal/engine";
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
import { type DeckSource, type OddsJob, simulateInWorker, simulateOnce } from "./odds-job";

const SIMULATED_DRAWS = 100_000;

async function readDeckSource(chain: Connection, collection: DemmortalCollection): Promise<DeckSource> {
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

/** It takes seconds, so it goes on when its screen is left, and the next screen shares it. */
function useOddsJob<Answer>(collection: DemmortalCollection, upgrade?: OddsJob["upgrade"]): Task<Answer> {
  const { link } = useSession().network;
  const recipe = useRead({
    key: ["recipe", collection.changeCount],
    read: (chain) => readDeckSource(chain, collection),
  });
  const answer = useTask(
    ["odds", link?.id, collection.changeCount, upgrade],
    ({ report }) => {
      const step = `Playing ${showNumber(SIMULATED_DRAWS)} draws for the odds`;
      const job = { ...(recipe.value as DeckSource), draws: SIMULATED_DRAWS, upgrade };
      const simulate = upgrade ? simulateInWorker : simulateOnce;
      return simulate(job, ({ done }) => report({ step, done })) as Promise<Answer>;
    },
    { enabled: recipe.value !== undefined, structuralSharing: false },
  );
  return recipe.value ? answer : { ...recipe, value: undefined };
}

/** Many draws of the live deck. */
export const useSimulation = (collection: DemmortalCollection) => useOddsJob<DrawSimulation>(collection);

/** A card's odds in each of these guilds, best first. */
export const useUpgradeChoices = (collection: DemmortalCollection, id: number, guilds: Guild[]) =>
  useOddsJob<CardOdds[]>(collection, { id, guilds });

export const showOdds = ({ odds }: Odds) => `${odds.toFixed(2)}×`;
export const showOddsRange = ({ low, high }: Odds) => `${low.toFixed(2)} to ${high.toFixed(2)}`;
export const showChance = (share: number) =>
  share > 0 ? `1 in ${showNumber(Number((1 / share).toPrecision(3)))}` : "Too small to measure";
