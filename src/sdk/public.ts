// What `fairdeck/sdk` exports, and so must keep for good. index.ts also holds the helpers of the CLI and the page.
export {
  CARD_SET_VERSION,
  DEPLOYMENT_VERSION,
  EVMNET,
  PROOF_VERSION,
  SETTINGS_VERSION,
  allowlistsFormat,
  battleScenarioFormat,
  cardSetFormat,
  deckListFormat,
  deckListLines,
  deploymentFormat,
  proofFormat,
  settingsFormat,
  walkScenarioFormat,
  formatAmount,
  parseAmount,
  printable,
  readFormat,
  toJson,
} from "../formats";
export type {
  Allowlist,
  ChainInfo,
  Deployment,
  DrandNetwork,
  DrawEvidence,
  DrawStatus,
  FileFormat,
  NetworkSettings,
  Proof,
  ProofKind,
  SeasonEvidence,
  SeedEvidence,
} from "../formats";
export { accountOf, atBlock, connect, withSigner } from "./connection";
export type { Connection, ConnectionChoices, ConnectOptions, SignerSource, TransactionListeners } from "./connection";
export * from "./demmortal";
export * from "./drand";
export * from "./economy";
export * from "./entropy";
export { readToken, type TokenInfo } from "./erc20";
export * from "./errors";
export { explainError } from "./explain";
export * from "./league";
export * from "./pepemon";
export { type Eip1193Provider, openRpc, type RpcOptions, type RpcProvider, type RpcSource } from "./rpc";
export { draftCalls, followTransaction, send } from "./sending";
export type { Call, DraftedCall, PendingTransaction, SendingOptions, Sent, WaitingPayment } from "./sending";
export * from "./tournaments";
export { checkCode, checkProof, proofDigest } from "./verify";
export type { Checker, CodeCheck, Difference, Verdict, Verification } from "./verify";
export * from "./verify-file";
