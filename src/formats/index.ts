export * from "./demmortal";
export * from "./deployment";
export * from "./json";
export * from "./proof";
export * from "./text";
export * from "./values";
