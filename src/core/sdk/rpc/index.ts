export { meaningOf } from "./answers";
export { type RpcOptions, TIMEOUT_MS } from "./endpoints";
export * from "./provider";
export * from "./urls";

/** The most blocks that free RPCs search for events. */
export const LOG_BLOCKS = 5;
