import { bind, type CodeCheck, type Connection, type Inspection } from "../../../core/sdk";
import { IFights__factory } from "../../../core/sdk/generated";
import { hasBattleBuiltIn } from "../../../earlier/battle";

/**
 * For a verifier: the `BattleEngine` that the contract named `mode` calls, whose code decides its battles.
 * A mode whose own code is unknown has failed the check already, and is not asked.
 */
export function battleEngineOf(connection: Connection, mode: string) {
  return async (checked: CodeCheck["contracts"]): Promise<Record<string, string>> => {
    const found = checked.find(({ name }) => name === mode);
    if (!found?.release || hasBattleBuiltIn(found.release)) return {};
    return { BattleEngine: await bind(IFights__factory, found.address, connection.runner).BATTLE_ENGINE() };
  };
}

/** The same, as a part of a deployment's check. */
export async function checkBattleEngine(inspection: Inspection, mode: string): Promise<void> {
  await inspection.checkCode(await battleEngineOf(inspection.chain, mode)(inspection.code));
}
