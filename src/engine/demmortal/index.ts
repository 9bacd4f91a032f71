export * from "./cards";
export * from "./deck";
export * from "./draw";
export * from "./odds";
export * from "./reveal";
export * from "./simulate";
export * from "./walk";
