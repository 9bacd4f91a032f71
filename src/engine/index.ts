export * from "./demmortal";
export * from "./errors";
export * from "./pepemon";
export * from "./random";
export * from "./statistics";
