import { useEffect } from "preact/hooks";
import { printable } from "../../../src/sdk";
import { useSession } from "../chain/session";
import { Icon } from "../ui/icon";

const DONE_SHOWN_MS = 12_000;

/** What the visitor's transaction is doing, and how it ended. A failure, or a link to go on with, stays until it is dismissed. */
export function ActivityToast() {
  const { sender, wallets, network } = useSession();
  const { activity, dismiss, perform } = sender;
  const switchChain = wallets.account?.wallet.switchChain;

  useEffect(() => {
    const timer = activity?.state === "done" && !activity.next ? setTimeout(dismiss, DONE_SHOWN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [activity]);

  const switchNetwork = () =>
    perform(async ({ deployment, onProgress }) => {
      onProgress("Waiting for the wallet");
      await switchChain?.(deployment);
      return "The wallet has switched network. Try again now.";
    });

  return (
    <section class="toasts" aria-label="Activity" aria-live="polite">
      {activity && (
        <div class={`toast ${activity.state}`} role={activity.state === "failed" ? "alert" : undefined}>
          {activity.state === "working" ? (
            <span class="spinner" />
          ) : (
            <Icon name={activity.state === "done" ? "check" : "warning"} />
          )}
          <p>{printable(activity.state === "working" ? `${activity.text}…` : activity.text)}</p>
          {activity.next && (
            <a class="button primary" href={activity.next.href} onClick={dismiss}>
              {activity.next.label}
            </a>
          )}
          {activity.wrongNetwork && switchChain && (
            <button onClick={switchNetwork}>Switch to chain {network.deployment?.chainId}</button>
          )}
          {activity.state !== "working" && (
            <button class="round" aria-label="Dismiss" onClick={dismiss}>
              <Icon name="cross" />
            </button>
          )}
        </div>
      )}
    </section>
  );
}
