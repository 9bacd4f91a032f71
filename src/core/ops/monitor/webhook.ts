import { setTimeout as sleep } from "node:timers/promises";
import { InputError } from "../../engine";
import { showRefusal } from "../../sdk";
import type { KeeperEvent } from "../keeper/log";
import { type KeeperState, stateInMemory } from "../keeper/state";

export const WEBHOOK_FORMATS = ["discord", "slack"] as const;
export type WebhookFormat = (typeof WEBHOOK_FORMATS)[number];

/** Discord accepts 2,000 characters, and escaping can double a line's length. */
const LONGEST_LINE = 900;
const LONGEST_MESSAGE = 2000;
const MAX_ALERTS_WAITING = 100;
const MAX_WINNERS_WAITING = 1000;
const REPOST_AFTER_MS = 60_000;
const TRIES = 3;
const LONGEST_RETRY_SECONDS = 60;
const QUIET_MS = 3_600_000;

/** A zero-width space after "@" stops both services from treating it as a mention. */
const unmention = (line: string) => line.replaceAll("@", "@\u200b");

const SHAPES: Record<WebhookFormat, { escape(line: string): string; body(text: string): object }> = {
  discord: {
    escape: (line) => unmention(line).replace(/[\\*_~`|<>#[\]]/g, "\\$&"),
    body: (content) => ({ content, allowed_mentions: { parse: [] }, flags: 1 << 2 /* no previews of links */ }),
  },
  slack: {
    escape: (line) => unmention(line).replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;"),
    body: (text) => ({ text, mrkdwn: false, link_names: false, unfurl_links: false, unfurl_media: false }),
  },
};

export interface WebhookOptions {
  url: string;
  /** By default, Slack's for a URL of Slack's, and otherwise Discord's. */
  format?: WebhookFormat;
  /** Removes secrets from a line before it is posted. */
  conceal: (line: string) => string;
  /** Called when a post fails. The reason never contains the URL. */
  onFailure: (reason: string) => void;
  timeoutMs?: number;
  /** What earlier runs have posted, and have failed to. */
  state?: KeeperState;
}

function lineOf({ event, level, text, reason, ...fields }: KeeperEvent, deployment: string): string {
  if (event === "winner") return `${deployment}: ${text}`;
  const details = Object.entries(fields).map(([name, value]) => ` ${name}=${value}`);
  return `${deployment}: ${level.toUpperCase()} ${event}${details.join("")}${reason === undefined ? "" : `: ${reason}`}`;
}

export function checkWebhookUrl(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url === undefined || !/^https?:$/.test(url.protocol) || url.username !== "") {
    throw new InputError("the webhook's URL must start with http:// or https://, and have no user name");
  }
  return url;
}

interface Message {
  line: string;
  /** What kind of alert it is. A winner has none. */
  kind?: string;
}

/** Posts the keeper's alerts and winners in the background, so that no job waits for it. */
export class Webhook {
  private readonly shape: (typeof SHAPES)[WebhookFormat];
  private readonly state: KeeperState;
  private readonly waiting: Message[] = [];
  /** On the monotonic clock. */
  private readonly alertedAt = new Map<string, number>();
  private readonly closed = new AbortController();
  private posting?: Promise<void>;
  private reposting?: NodeJS.Timeout;

  constructor(private readonly options: WebhookOptions) {
    const url = checkWebhookUrl(options.url);
    const isSlack = /(^|\.)slack(-gov)?\.com$/.test(url.hostname) || url.pathname.endsWith("/slack");
    this.shape = SHAPES[options.format ?? (isSlack ? "slack" : "discord")];
    this.state = options.state ?? stateInMemory();
    // Saved times are wall-clock times. If that clock has moved back, an alert is repeated rather than lost.
    for (const [kind, time] of Object.entries(this.state.alerts)) {
      if (time <= Date.now()) this.alertedAt.set(kind, performance.now() - (Date.now() - time));
    }
    this.enqueue(this.state.unposted.map((line) => ({ line })));
  }

  /** Posts each winner, and each kind of warning or error once an hour. */
  hear(event: KeeperEvent, deployment: string, now = performance.now()): void {
    const kind = event.event === "winner" ? undefined : [deployment, event.event, event.job, event.part].join();
    if (kind !== undefined) {
      if (event.level === "info" || now < (this.alertedAt.get(kind) ?? -Infinity) + QUIET_MS) return;
      this.alertedAt.set(kind, now);
    }
    const isFull = kind ? this.waiting.length >= MAX_ALERTS_WAITING : this.state.unposted.length >= MAX_WINNERS_WAITING;
    if (isFull) return this.options.onFailure("too many messages are waiting");
    const line = [...this.options.conceal(lineOf(event, deployment))].slice(0, LONGEST_LINE).join("");
    if (kind === undefined) this.state.unposted.push(line);
    this.enqueue([{ line, kind }]);
  }

  /** Waits briefly for queued messages to be posted. Winners that are still unposted stay in the state. */
  async close(graceMs = 5000): Promise<void> {
    const timer = setTimeout(() => this.closed.abort(), graceMs);
    await this.posting;
    clearTimeout(timer);
    clearTimeout(this.reposting);
  }

  private enqueue(messages: Message[]): void {
    this.waiting.push(...messages);
    if (this.waiting.length > 0) this.posting ??= this.postAll();
  }

  private async postAll(): Promise<void> {
    while (this.waiting.length > 0) {
      let length = 0;
      const lines = this.waiting
        .map(({ line }) => this.shape.escape(line))
        .filter((line, i) => (length += line.length + 1) <= LONGEST_MESSAGE || i === 0);
      const messages = this.waiting.splice(0, lines.length);
      const failure = await this.post(lines.join("\n")).catch(({ name }: Error) =>
        name === "TypeError" ? "it cannot be reached" : "it did not answer in time",
      );
      if (failure === undefined) await this.notePosted(messages);
      else this.options.onFailure(failure);
    }
    this.posting = undefined;
    clearTimeout(this.reposting);
    if (this.state.unposted.length === 0) return;
    const repost = () => this.posting ?? this.enqueue(this.state.unposted.map((line) => ({ line })));
    this.reposting = setTimeout(() => void repost(), REPOST_AFTER_MS).unref();
  }

  private notePosted(messages: Message[]): Promise<void> {
    for (const { kind } of messages) if (kind !== undefined) this.state.alerts[kind] = Date.now();
    this.state.unposted = this.state.unposted.filter((unposted) => !messages.some(({ line }) => line === unposted));
    return this.state.save();
  }

  /** Posts a message. Returns the reason if the service refuses it. */
  private async post(text: string): Promise<string | undefined> {
    const { url, timeoutMs = 10_000, conceal } = this.options;
    for (let tries = 1; ; tries++) {
      const timeout = AbortSignal.timeout(timeoutMs);
      const response = await fetch(url, {
        method: "POST",
        headers: { "content-type": "application/json" },
        body: JSON.stringify(this.shape.body(text)),
        redirect: "manual",
        signal: AbortSignal.any([this.closed.signal, timeout]),
      });
      if (response.ok) return void (await response.body?.cancel());
      const body = await response.text();
      // Node 20 garbage-collects a timeout signal that only `AbortSignal.any` holds. Using it here keeps it alive.
      timeout.throwIfAborted();
      if (tries === TRIES || (response.status !== 429 && response.status < 500)) {
        return `it answered ${showRefusal(response.status, conceal(body.replace(/\s+/g, " ")))}`;
      }
      const seconds = Math.min(Number(response.headers.get("retry-after") ?? NaN) || 1, LONGEST_RETRY_SECONDS);
      await sleep(seconds * 1000, undefined, { signal: this.closed.signal });
    }
  }
}
