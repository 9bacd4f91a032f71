export * from "./demmortal";
export * from "./deployment";
export * from "./json";
export * from "./ops";
export * from "./pepemon";
export * from "./proof";
export * from "./text";
export * from "./values";
