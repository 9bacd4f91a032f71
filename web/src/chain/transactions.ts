import type { Connection, PendingTransaction } from "../../../src/core/sdk";

export interface PageLink {
  label: string;
  href: string;
}

export interface Outcome {
  text: string;
  /** Where to go on to. With `follow` the page goes there itself, unless the visitor has moved on meanwhile. */
  next?: PageLink & { follow: boolean };
}

/** Sends transactions through `connection`, and returns a sentence on what they did. */
export type Action = (connection: Connection) => Promise<string | Outcome>;

/** One action, from the press of its button until its outcome is dismissed. */
export interface Activity {
  /** Where the browser keeps its pending transaction. */
  key: string;
  /** The deployment, the account and the button's id. One activity at a time may be under way for it. */
  subject: string;
  state: "working" | "unconfirmed" | "done" | "failed";
  text: string;
  /** The transaction that has been broadcast and is not known to be mined. */
  pending?: PendingTransaction;
  next?: PageLink;
  error?: Error;
  /** It has no toast until its state changes. */
  isHidden?: boolean;
}
