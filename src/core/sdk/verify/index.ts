export * from "./differences";
export * from "./guards";
export * from "./on-chain";
export * from "./proof";
export * from "./releases";
export * from "./seed";
