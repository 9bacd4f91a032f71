export * from "./bracket";
