export * from "./evidence";
export * from "./scenario";
