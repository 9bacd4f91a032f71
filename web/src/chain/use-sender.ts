import { useRef, useState } from "preact/hooks";
import { type Connection, withSigner, WrongNetworkError } from "../../../src/sdk";
import { sentenceOf, shortHex } from "../lib/words";
import type { Account } from "./use-wallet";

export type Activity =
  { state: "working" | "done"; text: string } | { state: "failed"; text: string; wrongNetwork: boolean };

/** Sends transactions through `connection`, and returns a sentence on what they did. */
export type Deed = (connection: Connection) => Promise<string>;

export interface Sender {
  activity?: Activity;
  /** Changes after each deed, so that views read the chain again. */
  revision: number;
  /** Does one deed at a time, so that nonces and approvals cannot cross. */
  perform(deed: Deed): Promise<void>;
  dismiss(): void;
}

export function useSender(reader: Connection | undefined, account: Account | undefined): Sender {
  const [activity, setActivity] = useState<Activity>();
  const [revision, setRevision] = useState(0);
  const busy = useRef(false);
  const onProgress = (step: string) =>
    setActivity({ state: "working", text: step.replace(/0x[0-9a-f]{64}/, shortHex) });

  async function perform(deed: Deed): Promise<void> {
    if (busy.current || !reader || !account) return;
    busy.current = true;
    onProgress("Preparing");
    try {
      setActivity({ state: "done", text: await deed(withSigner({ ...reader, onProgress }, account.signer)) });
    } catch (error) {
      setActivity({ state: "failed", text: sentenceOf(error), wrongNetwork: error instanceof WrongNetworkError });
    }
    busy.current = false;
    setRevision((count) => count + 1);
  }

  return { activity, revision, perform, dismiss: () => setActivity(undefined) };
}
