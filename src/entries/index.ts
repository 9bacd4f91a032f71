export * from "./engine";
export * from "./sdk";
