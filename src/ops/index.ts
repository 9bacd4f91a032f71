export * from "./anvil";
export type { SendingOptions } from "../sdk";
export { deploy, type DeployOptions } from "./deploy/deploy";
export { type DeployQuote, type QuotedStep, quoteDeployment } from "./deploy/quote";
export { addressListFormat } from "./demmortal/address-list";
export { buildAllowlist } from "./demmortal/allowlist";
export * from "./errors";
export { loadSettings } from "./load-settings";
export * from "./networks";
export type { Finding } from "./keeper/jobs";
export { keeperPass, type PassSummary, runKeeper } from "./keeper/keeper";
export type { KeeperLook, KeeperLoopOptions, KeeperOptions } from "./keeper/options";
export { readStatus, type Status } from "./status";
export type { KeeperEvent, KeeperEventName, KeeperJob } from "./keeper/log";
export * from "./ownership";
export * from "./safe";
// It brings in the names of each mode's jobs.
export type {} from "./modes";
