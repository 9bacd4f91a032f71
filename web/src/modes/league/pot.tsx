import { useState } from "preact/hooks";
import type { Connection } from "../../../../src/core/sdk";
import {
  closeLeagueSeason,
  fundLeague,
  type LeagueSeason,
  readOpenLeagueSeasons,
  readUnsettledLeagueBattles,
  settleLeagueBattle,
} from "../../../../src/modes/league/sdk";
import { useAddress } from "../../chain/session";
import { useRead } from "../../chain/use-read";
import { countOf, listOf, showEth } from "../../lib/format";
import { ifValid, typedAmount } from "../../lib/typed";
import { ClaimList } from "../../ui/claims";
import { Form, TextField } from "../../ui/forms";
import { Facts, Panel } from "../../ui/layout";
import { Address } from "../../ui/names";
import { SendButton } from "../../ui/send-button";
import { leagueClaims } from "./account";
import { duesOf } from "./reads";

function Gift({ seasonId }: { seasonId: number }) {
  const [text, setText] = useState("");
  const typed = () => typedAmount(text, "the amount", 18);
  const wei = ifValid(typed);
  const confirm = wei
    ? {
        title: `Add ${showEth(wei)} to the pot?`,
        warning: "It goes to the season's best players. You can claim back only what nobody wins.",
        answer: "Add it",
      }
    : undefined;
  async function give(chain: Connection) {
    const amount = typed();
    await fundLeague(chain, seasonId, amount);
    setText("");
    return `You added ${showEth(amount)} to the pot.`;
  }
  return (
    <Form>
      <TextField label="Amount in ETH" inputMode="decimal" placeholder="0.01" value={text} onChange={setText} />
      <SendButton id={`fund season ${seasonId}`} look="plain" action={give} confirm={confirm}>
        Add to the pot
      </SendButton>
    </Form>
  );
}

/** What a keeper does, for a deployment that has none. */
function Closing({ season: { id, unsettled } }: { season: LeagueSeason }) {
  /** Seasons close in order, each once its battles are settled. */
  async function takeNextStep(chain: Connection) {
    for (const season of (await readOpenLeagueSeasons(chain)).filter((open) => open.id <= id)) {
      const oldest = season.unsettled > 0 ? (await readUnsettledLeagueBattles(chain)).at(0) : undefined;
      if (oldest)
        return settleLeagueBattle(chain, oldest.id, { wait: true }).then(
          () => `League battle ${oldest.id} is settled.`,
        );
      await closeLeagueSeason(chain, season.id);
    }
    return `Season ${id} is closed.`;
  }
  return (
    <>
      <p class="note">
        The season has ended{unsettled > 0 && `, with ${countOf(unsettled, "battle")} to settle`}. A keeper fixes its
        winners, or you can.
      </p>
      <SendButton id={`close season ${id}`} action={takeNextStep}>
        {unsettled > 0 ? "Settle a battle" : "Close the season"}
      </SendButton>
    </>
  );
}

export function Pot({ season, hasEnded }: { season: LeagueSeason; hasEnded: boolean }) {
  const { id, pot, prizeSharesBps, minBattles, winners, closed } = season;
  const address = useAddress();
  const dues = useRead(address === undefined ? undefined : duesOf(address)).value;
  return (
    <Panel title="The pot" icon="crown" class="purse">
      <Facts facts={{ "In the pot": showEth(pot), "A prize needs": countOf(minBattles, "battle") }} />
      <p class="note">
        The best players get {listOf(prizeSharesBps.map((share) => `${share / 100}%`))}. What nobody wins goes back to
        those who gave it.
      </p>
      {winners.length > 0 && (
        <ol class="lines" aria-label="Winners">
          {winners.map(({ player, prize }) => (
            <li key={player}>
              <Address address={player} /> <b>{showEth(prize)}</b>
            </li>
          ))}
        </ol>
      )}
      {!closed && (hasEnded ? <Closing season={season} /> : <Gift seasonId={id} />)}
      {dues && dues.total > 0n && <ClaimList claims={leagueClaims(dues)} />}
    </Panel>
  );
}
