export * from "./house";
export * from "./points";
export * from "./pool";
export * from "./ratings";
export * from "./stats";
