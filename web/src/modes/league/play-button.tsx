import type { ComponentChildren } from "preact";
import type { LeagueEntry } from "../../../../src/modes/league/sdk";
import type { Action } from "../../chain/transactions";
import { SendButton } from "../../ui/send-button";

/** One prompt of the wallet, and then the battle's screen. Without an `entry`, it borrows the best deck on loan. */
export function PlayButton({ entry, children }: { entry?: LeagueEntry; children: ComponentChildren }) {
  // The button is on the start page, so the league's code is fetched only when it is pressed.
  const action: Action = async (chain) => {
    const { play } = await import("./play").catch((cause: unknown) => {
      throw new Error("the league could not be loaded, and nothing was sent: reload the page to try again", { cause });
    });
    return play(chain, entry);
  };
  return (
    <SendButton id="enter the league" action={action}>
      {children}
    </SendButton>
  );
}
