export * from "./anvil";
export type { SendingOptions } from "../sdk";
export { deploy, type DeployOptions } from "./deploy/deploy";
export { type DeployQuote, type QuotedStep, quoteDeployment } from "./deploy/quote";
export * from "./errors";
export * from "./networks";
export { keeperPass, type KeeperLoopOptions, type KeeperOptions, type PassSummary, runKeeper } from "./keeper/keeper";
export type { KeeperEvent, KeeperEventName, KeeperJob } from "./keeper/log";
export * from "./ownership";
// It brings in the names of each mode's jobs.
export type {} from "./modes";
