export { isBeaconValid } from "./bls";
export * from "./notice";
export * from "./relays";
export * from "./source";
