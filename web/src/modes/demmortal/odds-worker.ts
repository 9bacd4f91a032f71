import { applyDeckChanges, revealCards, simulateDraws, upgradeChoices } from "../../../../src/modes/demmortal/engine";
import { answerJobs } from "../../lib/workers";
import type { OddsJob } from "./odds-job";

// One fixed seed, so that the odds move only when the cards do.
const SEED = "web";

answerJobs<OddsJob>(({ reveal, guilds, minted, changes, rules, draws, upgrade, totals }, report) => {
  const cards = applyDeckChanges(revealCards(reveal, minted, guilds), changes);
  if (totals) return { ...totals, cards };
  const onProgress = (done: number, total: number) => report({ done: done / total });
  const options = { rules, draws, seed: SEED, onProgress };
  return upgrade ? upgradeChoices(cards, upgrade.id, upgrade.guilds, options) : simulateDraws(cards, options);
});
