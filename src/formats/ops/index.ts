export * from "./evmnet";
export * from "./settings";
