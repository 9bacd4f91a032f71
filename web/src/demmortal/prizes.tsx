import { claimPrizes, type Connection, readPrizes } from "../../../src/sdk";
import { useReadAfterSending } from "../chain/session";
import { href } from "../lib/route";
import { showEth } from "../lib/format";
import { Panel } from "../ui/layout";
import { Batched } from "../ui/pager";
import { SendButton } from "../ui/send-button";
import { Loaded } from "../ui/status";

async function claim(chain: Connection): Promise<string> {
  const { amount } = await claimPrizes(chain);
  return amount > 0n ? `You claimed ${showEth(amount)}.` : "Your prizes were paid already.";
}

/** `news` changes whenever a draw may have ended. */
export function Prizes({ address, news }: { address: string; news: string }) {
  const task = useReadAfterSending((chain) => readPrizes(chain, address), [address], news);
  const owed = (task.value ?? []).reduce((sum, { amount, claimed }) => (claimed ? sum : sum + amount), 0n);
  return (
    <Panel title="Prizes" icon="crown" aside={owed > 0n && <SendButton action={claim}>Claim {showEth(owed)}</SendButton>}>
      <Loaded task={task}>
        {(prizes) =>
          prizes.length === 0 ? (
            <p class="note">None of your cards has won yet. A prize waits here for as long as you like.</p>
          ) : (
            <Batched items={prizes.toReversed()} size={3}>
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
