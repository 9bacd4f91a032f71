export * from "../formats";
export * from "./connection";
export * from "./entropy";
export * from "./errors";
export * from "./explain";
export * from "./rpc";
export * from "./transactions";
export * from "./verify";
