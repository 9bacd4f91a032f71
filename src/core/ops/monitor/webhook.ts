import { setTimeout as sleep } from "node:timers/promises";
import { InputError } from "../../engine";
import type { KeeperEvent } from "../keeper/log";

export const WEBHOOK_FORMATS = ["discord", "slack"] as const;
export type WebhookFormat = (typeof WEBHOOK_FORMATS)[number];

/** Discord takes 2,000 characters, and escaping can double a line. */
const LONGEST_LINE = 900;
const LONGEST_MESSAGE = 2000;
const MOST_LINES_WAITING = 100;
const TRIES = 3;
const LONGEST_RETRY_SECONDS = 60;
const QUIET_MS = 3_600_000;

/** Neither service sees a mention in an "@" that is followed by a space of no width. */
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
  /** Makes a line fit to leave this machine. */
  conceal: (line: string) => string;
  /** Hears why a message was given up. The reason never holds the URL. */
  onFailure: (reason: string) => void;
  timeoutMs?: number;
}

function lineOf({ event, level, text, reason, ...fields }: KeeperEvent, deployment: string): string {
  if (event === "winner") return `${deployment}: ${text}`;
  const details = Object.entries(fields).map(([name, value]) => ` ${name}=${value}`);
  return `${deployment}: ${level.toUpperCase()} ${event}${details.join("")}${reason === undefined ? "" : `: ${reason}`}`;
}

/** Posts the keeper's alerts and winners in the background, so that no job waits for it. */
export class Webhook {
  private readonly shape: (typeof SHAPES)[WebhookFormat];
  private readonly waiting: string[] = [];
  private readonly postedAt = new Map<string, number>();
  private readonly closed = new AbortController();
  private posting?: Promise<void>;

  constructor(private readonly options: WebhookOptions) {
    const url = URL.canParse(options.url) ? new URL(options.url) : undefined;
    if (url === undefined || !/^https?:$/.test(url.protocol) || url.username !== "") {
      throw new InputError("the webhook's URL must start with http:// or https://, and have no user name");
    }
    const isSlack = /(^|\.)slack(-gov)?\.com$/.test(url.hostname) || url.pathname.endsWith("/slack");
    this.shape = SHAPES[options.format ?? (isSlack ? "slack" : "discord")];
  }

  /** Posts each winner, and each kind of warning or error once an hour. */
  hear(event: KeeperEvent, deployment: string, now = Date.now()): void {
    if (event.event !== "winner") {
      const kind = [deployment, event.event, event.job, event.part].join();
      if (event.level === "info" || now < (this.postedAt.get(kind) ?? -Infinity) + QUIET_MS) return;
      this.postedAt.set(kind, now);
    }
    if (this.waiting.length >= MOST_LINES_WAITING) return this.options.onFailure("too many messages are waiting");
    const line = [...this.options.conceal(lineOf(event, deployment))].slice(0, LONGEST_LINE).join("");
    this.waiting.push(this.shape.escape(line));
    this.posting ??= this.postAll().finally(() => (this.posting = undefined));
  }

  /** Gives what is waiting a short time to leave. */
  async close(graceMs = 5000): Promise<void> {
    const timer = setTimeout(() => this.closed.abort(), graceMs);
    await this.posting;
    clearTimeout(timer);
  }

  private async postAll(): Promise<void> {
    while (this.waiting.length > 0) {
      let length = 0;
      const count = this.waiting.filter((line, i) => (length += line.length + 1) <= LONGEST_MESSAGE || i === 0).length;
      await this.post(this.waiting.splice(0, count).join("\n")).catch(({ name }: Error) =>
        this.options.onFailure(name === "TypeError" ? "it cannot be reached" : "it did not answer in time"),
      );
    }
  }

  private async post(text: string): Promise<void> {
    const { url, timeoutMs = 10_000, onFailure } = this.options;
    for (let tries = 1; ; tries++) {
      const timeout = AbortSignal.timeout(timeoutMs);
      const response = await fetch(url, {
        method: "POST",
        headers: { "content-type": "application/json" },
        body: JSON.stringify(this.shape.body(text)),
        redirect: "manual",
        signal: AbortSignal.any([this.closed.signal, timeout]),
      });
      await response.body?.cancel();
      // Node 20 collects a time-out that only `AbortSignal.any` holds, so it is used again here.
      timeout.throwIfAborted();
      if (response.ok) return;
      if (tries === TRIES || (response.status !== 429 && response.status < 500)) {
        return onFailure(`it answered HTTP ${response.status}`);
      }
      const seconds = Math.min(Number(response.headers.get("retry-after") ?? NaN) || 1, LONGEST_RETRY_SECONDS);
      await sleep(seconds * 1000, undefined, { signal: this.closed.signal });
    }
  }
}
