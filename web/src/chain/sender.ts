import {
  type Connection,
  explainError,
  followTransaction,
  type PendingTransaction,
  type RpcProvider,
  showWaiting,
  UnconfirmedError,
  withSigner,
} from "../../../src/core/sdk";
import { listOf, sentenceOf, shortHex } from "../lib/format";
import { href } from "../lib/route";
import { randomId } from "../lib/storage";
import { createStore } from "../lib/store";
import { feeGuardOf } from "./fee-guard";
import type { ChainLink } from "./link";
import { storedPending, storePending } from "./pending-store";
import type { Action, Activity, Outcome } from "./transactions";
import type { Account } from "./use-wallet";
import { paymentGuardOf } from "./verified";

const RECEIPT_POLL_MS = 3000;
const APPROVE_SELECTOR = "0x095ea7b3";
const CLAIMS = { label: "What you can claim", href: href("claims"), follow: false };

type Start = Pick<Activity, "key" | "subject" | "pending"> & { shownFee?: bigint };

const isUnderWay = ({ state }: Activity) => state === "working" || state === "unconfirmed";

/** Forwards to the current provider, so that waiting for a transaction survives a change of RPC. */
function currentProvider(present: () => RpcProvider): RpcProvider {
  return new Proxy(present(), {
    get(_, name) {
      const provider = present();
      const member: unknown = Reflect.get(provider, name);
      return typeof member === "function" ? member.bind(provider) : member;
    },
  });
}

/** Waits for a stored transaction. Any later steps of its action were lost with the reload, and are not run. */
function resumeWaiting(pending: PendingTransaction): Action {
  return async (chain) => {
    chain.onProgress(`${pending.step}: waiting for ${pending.hashes.at(-1) ?? "the wallet"}`);
    await followTransaction(chain, pending);
    const isApproval = pending.data.startsWith(APPROVE_SELECTOR);
    return `${pending.step}: done.${isApproval ? " That was only the approval, and nothing has been paid. Press the button again to finish." : ""}`;
  };
}

/** Runs the visitor's actions on one deployment, and follows their transactions across reloads and RPCs. */
export class Sender {
  readonly activities = createStore<readonly Activity[]>([]);
  account?: Account;
  private readonly stops = new Map<string, AbortController>();

  constructor(
    private readonly deploymentKey: string,
    public link: ChainLink,
  ) {}

  isUnderWay(id: string): boolean {
    return this.findUnderWay(id) !== undefined;
  }

  /**
   * Runs an action beside any others. If the same one is already under way, its toast is shown again instead.
   * @param shownFee The network fee, in wei, that a guest has seen for it.
   */
  perform(id: string, action: Action, shownFee?: bigint): void {
    this.resume();
    const earlier = this.findUnderWay(id);
    if (earlier) this.change(earlier.key, { isHidden: false });
    else void this.run({ key: `${this.deploymentKey}/${randomId()}`, subject: this.subjectOf(id), shownFee }, action);
  }

  /** Resumes waiting for the transactions that an earlier visit or another tab stored. */
  resume(): void {
    for (const { key, subject, pending } of storedPending(`${this.deploymentKey}/`)) {
      const needsItsWallet = pending.callsId !== undefined && pending.from !== this.account?.address;
      if (!this.stops.has(key) && !needsItsWallet) void this.run({ key, subject, pending }, resumeWaiting(pending));
    }
  }

  checkAgain({ key, subject, pending }: Activity): void {
    if (pending) void this.run({ key, subject, pending }, resumeWaiting(pending));
  }

  /** Closes a toast. A transaction that has been broadcast is still tracked. */
  dismiss({ key, pending }: Activity): void {
    if (pending) this.change(key, { isHidden: true });
    else this.forget(key);
  }

  /** Ends the action before its next step, and frees its button. A prompt that is answered later is still followed. */
  forget(key: string): void {
    this.stops.get(key)?.abort();
    storePending(key, undefined);
    this.activities.set(this.activities.get().filter((activity) => activity.key !== key));
  }

  private subjectOf(id: string): string {
    return `${this.account?.address} ${id}`;
  }

  private findUnderWay(id: string): Activity | undefined {
    return this.activities.get().find((activity) => activity.subject === this.subjectOf(id) && isUnderWay(activity));
  }

  private change(key: string, changes: Partial<Activity>): void {
    this.activities.set(this.activities.get().map((old) => (old.key === key ? { ...old, ...changes } : old)));
  }

  private begin(activity: Activity): AbortSignal {
    const stop = new AbortController();
    this.stops.set(activity.key, stop);
    // A new action clears the toasts of finished ones. A resumed transaction does not, since the visitor did not just start it.
    const isKept = (old: Activity) =>
      old.key !== activity.key && (isUnderWay(old) || old.next === CLAIMS || activity.pending);
    this.activities.set([...this.activities.get().filter(isKept), activity]);
    return stop.signal;
  }

  private connect(start: Start, signal: AbortSignal, mined: string[], waiting: string[]): Connection {
    const { key, subject, shownFee = 0n } = start;
    const keep = (pending?: PendingTransaction) => {
      storePending(key, pending && { subject, pending });
      this.change(key, { pending });
    };
    let wasBroadcast = start.pending !== undefined;
    const base: Omit<Connection, "runner"> = {
      ...this.link.connection,
      provider: currentProvider(() => this.link.connection.provider),
      pollingMs: RECEIPT_POLL_MS,
      signal,
      beforePaying: paymentGuardOf(this.link.connection),
      beforeSending: this.account?.wallet.guest && feeGuardOf(this.link.connection, this.account.address, shownFee),
      onProgress: (step) => this.change(key, { text: step.replace(/0x[0-9a-f]{40,}/gi, shortHex) }),
      onTransaction: (pending) => {
        if (!signal.aborted) keep(pending);
        // The visitor stopped waiting for a prompt, and has now confirmed it.
        else if (!wasBroadcast) void this.run({ key: `${key}/late`, subject, pending }, resumeWaiting(pending));
        wasBroadcast = true;
      },
      onMined(step, sent) {
        waiting.push(...(sent.waiting ?? []).map((payment) => showWaiting(payment).replace(payment.account, shortHex)));
        mined.push(step.charAt(0).toLowerCase() + step.slice(1));
        wasBroadcast = false;
        keep(undefined);
      },
    };
    return withSigner(base, this.account?.signer);
  }

  private async run(start: Start, action: Action): Promise<void> {
    const { key, subject, pending } = start;
    const signal = this.begin({ key, subject, pending, state: "working", text: "Preparing" });
    if (pending) storePending(key, { subject, pending });
    const [startedAt, mined, waiting]: [string, string[], string[]] = [location.hash, [], []];
    // An action that checks what was typed may throw before it returns a promise.
    const act = async () => action(this.connect(start, signal, mined, waiting));
    const result = await act().catch(explainError);
    // The buttons must show the new state before they can be pressed again.
    if (mined.length > 0) await this.link.catchUp().catch(() => undefined);
    if (signal.aborted) return;

    const hasPending = this.activities.get().some((activity) => activity.key === key && activity.pending);
    if (result instanceof UnconfirmedError && hasPending) {
      return this.change(key, { state: "unconfirmed", text: sentenceOf(result), isHidden: false });
    }
    storePending(key, undefined);
    const ending = result instanceof Error ? failure(result, mined) : success(result, startedAt, waiting);
    this.change(key, { ...ending, pending: undefined, isHidden: false });
  }
}

function failure(error: Error, mined: readonly string[]): Partial<Activity> {
  const done = mined.length > 0 ? ` These steps were completed: ${listOf(mined)}.` : "";
  return { state: "failed", text: sentenceOf(error).replace(/0x[0-9a-f]{64}/gi, shortHex) + done, error };
}

function success(result: string | Outcome, startedAt: string, waiting: string[]): Partial<Activity> {
  const { text, next }: Outcome = typeof result === "string" ? { text: result } : result;
  if (waiting.length > 0) return { state: "done", text: [text, ...waiting].join(" "), next: CLAIMS };
  const follows = next?.follow && location.hash === startedAt;
  if (follows) location.hash = next.href;
  return { state: "done", text, next: follows ? undefined : next };
}
