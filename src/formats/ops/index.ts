export * from "./settings";
export { accountSchema } from "./terms";
