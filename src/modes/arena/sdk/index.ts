export * from "./arena";
export * from "./battle-proof";
export * from "./battles";
export * from "./challenges";
export * from "./contracts";
export * from "./needs";
export * from "./replay";
export * from "./verify-battle";
