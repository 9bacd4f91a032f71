import { useState } from "preact/hooks";
import type { Connection } from "../../../../src/core/sdk";
import { leagueShare } from "../../../../src/modes/league/engine";
import { closeLeagueSeason, fundLeague, type LeagueSeason } from "../../../../src/modes/league/sdk";
import { useAddress } from "../../chain/session";
import { useRead } from "../../chain/use-read";
import { countOf, listOf, showCost, showEth, showNumber } from "../../lib/format";
import { ifValid, typedAmount } from "../../lib/typed";
import { ClaimList } from "../../ui/claims";
import { ContractsVerdict } from "../../ui/contracts-verdict";
import { Form, TextField } from "../../ui/forms";
import { Facts, Panel } from "../../ui/layout";
import { Address } from "../../ui/names";
import { SendButton } from "../../ui/send-button";
import { leagueClaims } from "./account";
import { battlesOf, duesOf } from "./reads";

function Gift({ seasonId }: { seasonId: number }) {
  const [text, setText] = useState("");
  const typed = () => typedAmount(text, "the amount", 18);
  const wei = ifValid(typed);
  const confirm = wei
    ? {
        title: `Add ${showCost(wei)} to the pot?`,
        warning:
          "The season's players share it. You get it back only if nobody earns any points, or if the season is cancelled.",
        answer: "Add it",
      }
    : undefined;
  async function give(chain: Connection) {
    const amount = typed();
    await fundLeague(chain, seasonId, amount);
    setText("");
    return `You added ${showCost(amount)} to the pot.`;
  }
  return (
    <Form>
      <TextField label="Amount in ETH" inputMode="decimal" placeholder="0.01" value={text} onChange={setText} />
      <SendButton id={`fund season ${seasonId}`} look="plain" action={give} confirm={confirm}>
        Add to the pot
      </SendButton>
      <ContractsVerdict mode="league" />
    </Form>
  );
}

/** What a keeper does, for a deployment that has none. A claim does it too. */
function Closing({ season: { id, unsettled } }: { season: LeagueSeason }) {
  const close = (chain: Connection) => closeLeagueSeason(chain, id).then(() => `Season ${id} is closed.`);
  return (
    <>
      <p class="note">
        The season has ended{unsettled > 0 && `, with ${countOf(unsettled, "battle")} to settle`}. A keeper will finish
        it, or you can do that yourself.
      </p>
      <SendButton id={`close season ${id}`} look="plain" action={close}>
        Finish the season
      </SendButton>
    </>
  );
}

function SharedByPoints({ season: { id, pot, points: total = 0, closed, cancelled } }: { season: LeagueSeason }) {
  const address = useAddress();
  const battles = useRead(address === undefined ? undefined : battlesOf(id, address)).value ?? [];
  const own = battles.reduce((sum, { points = 0 }) => sum + points, 0);
  // The two reads may be of different blocks.
  const share = own > 0 ? showEth(leagueShare(pot, own, Math.max(own, total))) : undefined;
  return (
    <>
      <Facts
        facts={{
          [closed ? "The final pot" : "In the pot"]: showEth(pot),
          "Points of all players": showNumber(total),
          [closed ? "Your share" : "Your share so far"]: share,
        }}
      />
      <p class="note">
        {cancelled
          ? "This season was cancelled, so its pot goes back to those who gave it."
          : "After the season, players share the pot in proportion to their points. If nobody has any, it goes back to those who paid into it."}
      </p>
    </>
  );
}

/** The prizes of a league of release 0.3.0. */
function WonByRank({ season: { pot, prizeSharesBps = [], minBattles = 0, winners = [] } }: { season: LeagueSeason }) {
  return (
    <>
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
    </>
  );
}

export function Pot({ season, hasEnded }: { season: LeagueSeason; hasEnded: boolean }) {
  const address = useAddress();
  const dues = useRead(address === undefined ? undefined : duesOf(address)).value;
  const claims = dues ? leagueClaims(dues) : [];
  return (
    <Panel title="The pot" icon="crown" class="purse">
      {season.points === undefined ? <WonByRank season={season} /> : <SharedByPoints season={season} />}
      {!season.closed && (hasEnded ? <Closing season={season} /> : <Gift seasonId={season.id} />)}
      {claims.length > 0 && <ClaimList claims={claims} />}
    </Panel>
  );
}
