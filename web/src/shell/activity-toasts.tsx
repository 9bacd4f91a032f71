import { useEffect } from "preact/hooks";
import { type Deployment, printable } from "../../../src/core/formats";
import { WrongNetworkError } from "../../../src/core/sdk";
import type { Sender } from "../chain/sender";
import { useSession } from "../chain/session";
import type { Activity } from "../chain/transactions";
import { useChainSwitch } from "../chain/use-chain-switch";
import { WhereToGetEther } from "./banners";
import { Toast } from "./toast";

const DONE_SHOWN_MS = 12_000;
const ICONS = { working: undefined, unconfirmed: "question", done: "check", failed: "warning" } as const;

interface ActivityToastProps {
  activity: Activity;
  sender: Sender;
  deployment: Deployment;
}

/** A failure, or a link to go on with, stays until it is dismissed. */
function ActivityToast({ activity, sender, deployment }: ActivityToastProps) {
  const { state, text, next, error, pending } = activity;
  const close = () => sender.dismiss(activity);
  const chainSwitch = useChainSwitch(deployment, close);
  useEffect(() => {
    const timer = state === "done" && !next ? setTimeout(close, DONE_SHOWN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [state]);

  const advice = error?.message.includes("too little ETH") ? (
    <WhereToGetEther deployment={deployment} />
  ) : (
    chainSwitch.status
  );
  const action = next ? (
    <a class="button primary" href={next.href} onClick={close}>
      {next.label}
    </a>
  ) : error instanceof WrongNetworkError ? (
    <button onClick={chainSwitch.run}>{chainSwitch.label}</button>
  ) : (
    state === "unconfirmed" && <button onClick={() => sender.lookAgain(activity)}>Look again</button>
  );
  return (
    <Toast
      look={state}
      icon={ICONS[state]}
      text={[printable(state === "working" ? `${text}…` : text), advice && " ", advice]}
      closeLabel={pending ? "Hide" : state === "working" ? "Stop waiting" : "Dismiss"}
      onClose={close}
    >
      {action}
    </Toast>
  );
}

/** What the visitor's transactions are doing, and how they ended. */
export function ActivityToasts() {
  const { sender, activities, network } = useSession();
  const { deployment } = network;
  const shown = activities.filter(({ isHidden }) => !isHidden);
  return (
    <section aria-label="Activity" aria-live="polite">
      {sender &&
        deployment &&
        shown.map((activity) => <ActivityToast key={activity.key} {...{ activity, sender, deployment }} />)}
    </section>
  );
}
