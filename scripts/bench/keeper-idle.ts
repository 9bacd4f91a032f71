// How many requests a keeper makes in a day with nothing to do. They are counted at its two RPC URLs.
import { openQuietGame, type QuietGame, simulateKeeper } from "../../test/support/simulated-keeper";

const DAY = 86_400;
/** Ethereum's and Base's. */
export const BLOCK_SECONDS = [12, 0.2];
/** The start is left out. All that an idle keeper does repeats within ten minutes, so two such spans stand for a day. */
const [WARM_UP_SECONDS, COUNTED_SECONDS] = [60, 1200];

export async function countIdleRequests(game: QuietGame, blockSeconds: number): Promise<number> {
  const count = () => game.rpcs.reduce((sum, { requests }) => sum + requests.length, 0);
  let before = 0;
  const script = { [WARM_UP_SECONDS]: () => (before = count()) };
  const { events } = await simulateKeeper(game, { blockSeconds, seconds: WARM_UP_SECONDS + COUNTED_SECONDS, script });
  if (events.length > 0) throw new Error(`the keeper was not idle: ${JSON.stringify(events[0])}`);
  return ((count() - before) * DAY) / COUNTED_SECONDS;
}

/** The more of the two block times. */
export async function benchKeeperIdle(): Promise<number> {
  const game = await openQuietGame();
  try {
    const counts = [];
    for (const blockSeconds of BLOCK_SECONDS) counts.push(await countIdleRequests(game, blockSeconds));
    return Math.max(...counts);
  } finally {
    await game.close();
  }
}
