export { isBeaconValid } from "./bls";
export * from "./relays";
export * from "./source";
