import { z } from "zod";

/** The id of every local chain. */
export const LOCAL_CHAIN_ID = 31_337;

export const webUrlSchema = z.url({ protocol: /^https?$/, error: "must be an http or https URL" });
const name = z.string().trim().min(1).max(64);

export const chainInfoSchema = z.strictObject({
  name,
  currency: z.strictObject({ name, symbol: z.string().min(1).max(6), decimals: z.literal(18) }),
  explorer: webUrlSchema,
  rpc: webUrlSchema,
  /** Where an account with no ETH gets some. */
  faucet: webUrlSchema.optional(),
});

/** What a wallet needs to add a chain (EIP-3085). No command contacts these hosts. */
export type ChainInfo = z.infer<typeof chainInfoSchema>;
