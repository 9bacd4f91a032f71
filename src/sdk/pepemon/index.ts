export * from "./designs";
