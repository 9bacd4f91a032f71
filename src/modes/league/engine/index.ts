export * from "./house";
export * from "./pool";
export * from "./prizes";
export * from "./ratings";
