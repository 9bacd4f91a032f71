import { useEffect, useRef } from "preact/hooks";
import { type Deployment, printable } from "../../../src/core/formats";
import { RpcError, WrongNetworkError } from "../../../src/core/sdk";
import type { Sender } from "../chain/sender";
import { useSession } from "../chain/session";
import type { Activity } from "../chain/transactions";
import { useChainSwitch } from "../chain/use-chain-switch";
import { etherOf, useRead } from "../chain/use-read";
import { visit } from "../lib/route";
import { Branded } from "../ui/branded";
import { WhereToGetEther } from "./banners";
import { Toast } from "./toast";

const DONE_SHOWN_MS = 12_000;
const ICONS = { working: undefined, unconfirmed: "question", done: "check", failed: "warning" } as const;

interface ActivityToastProps {
  activity: Activity;
  sender: Sender;
  deployment: Deployment;
}

const lacksEther = ({ error }: Activity) => error?.message.includes("too little ETH") ?? false;

/** Whether a toast is out of date: the visitor has reached its link's screen, or has fixed the cause of its failure. */
function useIsOutdated(activity: Activity, deployment: Deployment): boolean {
  const { wallets, network } = useSession();
  const { state, next, error, subject } = activity;
  const here = `#/${visit.use().route.map(encodeURIComponent).join("/")}`;
  const balance = useRead(lacksEther(activity) && wallets.account ? etherOf(wallets.account.address) : undefined).value;
  const atFailure = useRef<{ balance?: bigint; rpcUrl?: string }>({});
  if (state !== "failed") return next?.href === here;

  atFailure.current = {
    balance: atFailure.current.balance ?? balance,
    rpcUrl: atFailure.current.rpcUrl ?? network.rpcUrl,
  };
  return (
    !subject.startsWith(`${wallets.account?.address} `) ||
    (error instanceof WrongNetworkError && wallets.account?.chainId === deployment.chainId) ||
    (error instanceof RpcError && network.rpcUrl !== atFailure.current.rpcUrl) ||
    (balance ?? 0n) > (atFailure.current.balance ?? 0n)
  );
}

/** A failure, or a link to go on with, stays until it is dismissed or outdated. */
function ActivityToast({ activity, sender, deployment }: ActivityToastProps) {
  const { state, text, next, error, pending } = activity;
  const close = () => sender.dismiss(activity);
  const chainSwitch = useChainSwitch(deployment, close);
  useEffect(() => {
    const timer = state === "done" && !next ? setTimeout(close, DONE_SHOWN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [state]);

  const isOutdated = useIsOutdated(activity, deployment);
  const wasOutdated = useRef(true);
  useEffect(() => {
    // A message that is outdated from the start has not been read yet.
    if (isOutdated && !wasOutdated.current) close();
    wasOutdated.current = isOutdated || state === "working";
  }, [isOutdated, state]);

  // The page words a success itself, and may quote a name that the player chose.
  const message = printable(state === "working" ? `${text}…` : text);
  const advice = lacksEther(activity) ? <WhereToGetEther deployment={deployment} /> : chainSwitch.status;
  const action = next ? (
    <a class="button primary" href={next.href} onClick={close}>
      {next.label}
    </a>
  ) : error instanceof WrongNetworkError ? (
    <button onClick={chainSwitch.run}>{chainSwitch.label}</button>
  ) : (
    state === "unconfirmed" && <button onClick={() => sender.checkAgain(activity)}>Check again</button>
  );
  return (
    <Toast
      look={state}
      icon={ICONS[state]}
      text={[state === "done" ? message : <Branded text={message} />, advice && " ", advice]}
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
