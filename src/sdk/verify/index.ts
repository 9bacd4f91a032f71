export * from "./differences";
export * from "./releases";
export * from "./seed";
export * from "./verifier";
