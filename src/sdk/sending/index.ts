export * from "./batches";
export * from "./fees";
export { findReceipt } from "./follow";
export { chooseGasLimit, fillSlots } from "./gas";
export * from "./own-key";
export * from "./pending";
export * from "./receipts";
export * from "./send";
export { canSendCalls } from "./wallet";
