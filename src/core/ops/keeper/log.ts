/** The kinds of transaction that a keeper sends. Each mode adds its own by declaration merging. */
export interface KeeperJobs {
  keepSeed: true;
  submitBeacon: true;
  postNotice: true;
  cancelNotice: true;
}

/** What the `job` field of the keeper's log can be. */
export type KeeperJob = keyof KeeperJobs;

export const EVENT_LEVELS = {
  started: "info",
  serving: "info",
  sent: "info",
  done: "info",
  overtaken: "info",
  replanned: "info",
  standingBy: "info",
  winner: "info",
  stopped: "info",
  atALoss: "warn",
  missed: "warn",
  webhookFailed: "warn",
  logFailed: "warn",
  metricsFailed: "warn",
  stateFailed: "warn",
  rpcBehind: "warn",
  deferred: "warn",
  leftSealed: "warn",
  lowBalance: "warn",
  nearExpiry: "warn",
  noBeacon: "warn",
  notEvmnet: "warn",
  stalled: "error",
  failed: "error",
} as const;

/** What a line of the keeper's log is about. */
export type KeeperEventName = keyof typeof EVENT_LEVELS;
export type EventFields = Record<string, string | number>;

/** One line of the keeper's log. */
export type KeeperEvent = { level: "info" | "warn" | "error"; event: KeeperEventName } & EventFields;
