export * from "./demmortal";
export * from "./economy";
export * from "./errors";
export * from "./league";
export * from "./pepemon";
export * from "./random";
export * from "./statistics";
