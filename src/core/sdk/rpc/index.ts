export { meaningOf } from "./answers";
export { type RpcOptions, TIMEOUT_MS } from "./endpoints";
export * from "./provider";
export * from "./urls";
