// What both games need for their players' accounts.
import { z } from "zod";
import { addressSchema } from "./values";

/** The ownerless contracts that serve both games. Deployments of 0.3.0 and earlier have none. */
export const accountContractsSchema = z.strictObject({ names: addressSchema, courier: addressSchema });
export const ACCOUNT_CONTRACTS = { names: "DisplayNames", courier: "Courier" } as const;

/** Ethereum, OP, BNB, Gnosis, Unichain, Polygon, ZKsync, Base, Arbitrum One and Nova, Avalanche, Linea and Scroll. */
const MAINNETS = [1, 10, 56, 100, 130, 137, 324, 8453, 42_161, 42_170, 43_114, 59_144, 534_352];

export const testNetworkSchema = z
  .boolean()
  .optional()
  .describe("True if the chain's ETH is worth nothing. Only then does the page offer guest accounts");

/** Refuses `testNetwork` on a mainnet, so that copied testnet settings cannot put real money behind browser keys. */
export const isTestNetworkFlagValid = ({ testNetwork, chainId }: { testNetwork?: boolean; chainId: number }) =>
  !testNetwork || !MAINNETS.includes(chainId);
export const NOT_A_TEST_NETWORK = { path: ["testNetwork"], error: "must not be true on a chain with real money" };
