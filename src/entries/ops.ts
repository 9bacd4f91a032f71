// All that `fairdeck/ops` exports. A name that is not listed here is private.
export { addressListFormat } from "../core/formats/address-list";
export { type Anvil, type AnvilOptions, LOCAL_CHAIN_ID, startAnvil, withAnvil } from "../core/ops/anvil";
export { deploy, type DeployOptions } from "../core/ops/deploy/deploy";
export { type DeployQuote, quoteDeployment, type QuotedStep } from "../core/ops/deploy/quote";
export { AnvilError, DeployError, FeeCeilingError, KeeperError } from "../core/ops/errors";
export type { ImageFile } from "../core/ops/images";
export type { Finding } from "../core/ops/keeper/jobs";
export { keeperPass, type PassSummary, runKeeper } from "../core/ops/keeper/keeper";
export type { KeeperEvent, KeeperEventName, KeeperJob } from "../core/ops/keeper/log";
export type { KeeperLook, KeeperLoopOptions, KeeperOptions } from "../core/ops/keeper/options";
export { type AllowlistFile, loadSettings } from "../core/ops/load-settings";
export { SHIPPED_NETWORKS, type ShippedNetwork, shippedSettings } from "../core/ops/networks";
export { acceptOwnership, offerOwnership, type Ownership, readOwnership } from "../core/ops/ownership";
export { safeBatch, type SafeBatch } from "../core/ops/safe";
export { readStatus, type Status } from "../core/ops/status";
export { buildAllowlist } from "../core/sdk/allowlist-tree";
export type { SendingOptions } from "../core/sdk/sending";
export { loadSetImages } from "../modes/pepemon/ops/set-images";
