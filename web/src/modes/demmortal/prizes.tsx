import { useRead } from "../../chain/use-read";
import { showEth } from "../../lib/format";
import { href } from "../../lib/route";
import { ClaimButton } from "../../ui/claims";
import { Panel } from "../../ui/layout";
import { Batched } from "../../ui/pager";
import { Loaded } from "../../ui/status";
import { prizeClaim } from "./claims";
import { prizesOf } from "./reads";

export function Prizes({ address }: { address: string }) {
  const task = useRead(prizesOf(address));
  const claim = prizeClaim(task.value ?? []);
  return (
    <Panel title="Prizes" icon="crown" aside={claim && <ClaimButton claim={claim} />}>
      <Loaded task={task}>
        {(prizes) =>
          prizes.length === 0 ? (
            <p class="note">None of your cards has won yet. Prizes appear here, and never expire.</p>
          ) : (
            <Batched name="prizes" items={prizes.toReversed()} size={3}>
              {(shown) => (
                <ul class="lines">
                  {shown.map(({ drawId, cardId, amount, claimed }) => (
                    <li key={`${drawId} ${cardId}`}>
                      <p>
                        Card #{cardId} won <b>{showEth(amount)}</b> in <a href={href("draws", drawId)}>draw {drawId}</a>
                      </p>
                      <span class={`pill ${claimed ? "" : "good"}`}>{claimed ? "Claimed" : "To claim"}</span>
                    </li>
                  ))}
                </ul>
              )}
            </Batched>
          )
        }
      </Loaded>
    </Panel>
  );
}
