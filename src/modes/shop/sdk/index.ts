export * from "./contracts";
export * from "./farm";
export * from "./inspect";
export * from "./pack-proof";
export * from "./packs";
export * from "./shop";
export * from "./verify-pack";
