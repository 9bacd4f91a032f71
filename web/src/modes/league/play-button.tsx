import type { ComponentChildren } from "preact";
import { type Connection, ContractError } from "../../../../src/core/sdk";
import { enterLeague, type LeagueEntry } from "../../../../src/modes/league/sdk";
import type { Outcome } from "../../chain/transactions";
import { href } from "../../lib/route";
import { ContractsVerdict } from "../../ui/contracts-verdict";
import { SendButton } from "../../ui/send-button";

const watch = (text: string, id: number): Outcome => ({
  text,
  next: { label: "Watch", href: href("league", id), follow: true },
});

/** One prompt of the wallet, and then the battle's screen. */
export function PlayButton({ entry, children }: { entry: LeagueEntry; children: ComponentChildren }) {
  async function play(chain: Connection): Promise<Outcome> {
    try {
      const { battleId } = await enterLeague(chain, entry);
      return watch(`You are in league battle ${battleId}.`, battleId);
    } catch (error) {
      if (!(error instanceof ContractError) || error.reason !== "EntryStillUnsettled") throw error;
      const battleId = Number(error.values.battleId);
      return watch(`Your league battle ${battleId} must be settled before you enter again.`, battleId);
    }
  }
  return (
    <>
      <SendButton id="enter the league" action={play}>
        {children}
      </SendButton>
      <ContractsVerdict mode="league" />
    </>
  );
}
