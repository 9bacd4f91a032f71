export * from "./differences";
export * from "./doubts";
export * from "./guards";
export * from "./inspection";
export * from "./on-chain";
export * from "./proof";
export * from "./releases";
export * from "./seed";
