export * from "./pack";
export * from "./scrap";
