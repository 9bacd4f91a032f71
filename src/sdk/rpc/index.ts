export { meaningOf } from "./answers";
export type { RpcOptions } from "./endpoints";
export * from "./provider";
export * from "./urls";
