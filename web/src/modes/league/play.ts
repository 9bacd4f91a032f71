import { type Connection, ContractError } from "../../../../src/core/sdk";
import { enterLeague, type LeagueEntry } from "../../../../src/modes/league/sdk";
import type { Outcome } from "../../chain/transactions";
import { href } from "../../lib/route";

const watch = (text: string, id: number): Outcome => ({
  text,
  next: { label: "Watch", href: href("league", id), follow: true },
});

export async function play(chain: Connection, entry?: LeagueEntry): Promise<Outcome> {
  try {
    const { battleId } = await enterLeague(chain, entry);
    return watch(`You are in league battle ${battleId}.`, battleId);
  } catch (error) {
    if (!(error instanceof ContractError) || error.reason !== "EntryStillUnsettled") throw error;
    const battleId = Number(error.values.battleId);
    return watch(`Your league battle ${battleId} must be settled before you enter again.`, battleId);
  }
}
