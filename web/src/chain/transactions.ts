import { useRef, useState } from "preact/hooks";
import { type Connection, withSigner, WrongNetworkError } from "../../../src/sdk";
import { sentenceOf, shortHex } from "../lib/format";
import type { Account } from "./use-wallet";

export interface Outcome {
  text: string;
  /** Where to go on to. With `follow` the page goes there itself, unless the visitor has moved on meanwhile. */
  next?: { label: string; href: string; follow: boolean };
}

export type Activity = Outcome & { state: "working" | "done" | "failed"; wrongNetwork?: boolean };

/** Sends transactions through `connection`, and returns a sentence on what they did. */
export type Action = (connection: Connection) => Promise<string | Outcome>;

export interface Sender {
  activity?: Activity;
  /** Changes after each action, so that views read the chain again. */
  revision: number;
  /** Does one action at a time, so that nonces and approvals cannot cross. */
  perform(action: Action): Promise<void>;
  dismiss(): void;
}

export function useSender(reader: Connection | undefined, account: Account | undefined): Sender {
  const [activity, setActivity] = useState<Activity>();
  const [revision, setRevision] = useState(0);
  const busy = useRef(false);
  const onProgress = (step: string) =>
    setActivity({ state: "working", text: step.replace(/0x[0-9a-f]{40,}/gi, shortHex) });

  async function perform(action: Action): Promise<void> {
    if (busy.current || !reader || !account) return;
    busy.current = true;
    onProgress("Preparing");
    const startedAt = location.hash;
    try {
      const result = await action(withSigner({ ...reader, onProgress }, account.signerFor(reader)));
      const { text, next }: Outcome = typeof result === "string" ? { text: result } : result;
      const follows = next?.follow && location.hash === startedAt;
      if (follows) location.hash = next.href;
      setActivity({ state: "done", text, next: follows ? undefined : next });
    } catch (error) {
      setActivity({ state: "failed", text: sentenceOf(error), wrongNetwork: error instanceof WrongNetworkError });
    }
    busy.current = false;
    setRevision((count) => count + 1);
  }

  return { activity, revision, perform, dismiss: () => setActivity(undefined) };
}
