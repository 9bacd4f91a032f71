import { parseAmount } from "../../../core/formats";
import type { ModeOps } from "../../../core/ops/mode";
import { arenaJobs } from "./jobs";

export const arenaOps: ModeOps<"pepemon"> = {
  name: "pepemon",
  title: "Pepemon",
  async plan({ entryFee, challengeSeconds }) {
    const terms = { entryFee: parseAmount(entryFee, "pepemon.entryFee"), challengeSeconds };
    return async (steps, { entropy }, { pepemon }) => {
      const engine = await steps.share("BattleEngine");
      const arena = await steps.create("Arena", [pepemon?.decks, entropy, terms, engine.address]);
      return { arena: arena.address };
    };
  },
  jobs: arenaJobs,
};
