import { z } from "zod";
import { jsonFormat } from "../../../core/formats/json";
import { MIB } from "../../../core/formats/text";
import type { BattleScenario } from "../engine";
import { actionSchema, pepemonSchema } from "./cards";

const player = z.strictObject({
  pepemon: pepemonSchema,
  deck: z.array(actionSchema),
  shuffles: z.array(z.array(z.int())),
});

/**
 * `playBattleScenario` checks the rest: ranges, permutations, and that there are enough shuffles and coins to finish.
 */
export const battleScenarioFormat = jsonFormat<BattleScenario>(
  "battle scenario",
  4 * MIB,
  z.strictObject({
    players: z
      .array(z.unknown())
      .length(2)
      .pipe(z.tuple([player, player])),
    coins: z.array(z.literal([0, 1])).optional(),
  }),
);
