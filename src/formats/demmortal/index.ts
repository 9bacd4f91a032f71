export * from "./allowlists";
export * from "./evidence";
export * from "./scenario";
