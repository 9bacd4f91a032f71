// An account has one PPDEX allowance for Seaport, and every open swap in which it pays relies on a part of that. The chain
// does not know of those swaps. So a new payment adds to the allowance, and never spends what is there.
import { accountOf, approveTokens, type Connection, readAllowance, requireTokens } from "../../../core/sdk";
import { marketAddresses, tokenAddress } from "./contracts";

/** An allowance this large was given as "unlimited", and covers every payment. */
const UNLIMITED = 2n ** 192n;

export function readSeaportAllowance(connection: Connection, account: string): Promise<bigint> {
  return readAllowance(connection, tokenAddress(connection, "ppdex"), account, marketAddresses(connection).seaport);
}

/** Lets Seaport spend `amount` more of the signer's PPDEX than it may now. */
export async function raiseSeaportAllowance(connection: Connection, amount: bigint): Promise<void> {
  const allowed = await readSeaportAllowance(connection, await accountOf(connection));
  if (allowed >= UNLIMITED) return;
  const payment = { token: tokenAddress(connection, "ppdex"), amount: allowed + amount };
  await approveTokens(connection, payment, marketAddresses(connection).seaport);
}

/** Before a purchase. With no allowance yet it does nothing, since the purchase's own approval can share its wallet prompt. */
export async function keepSwapsFunded(connection: Connection, price: bigint): Promise<void> {
  if (price === 0n || (await readSeaportAllowance(connection, await accountOf(connection))) === 0n) return;
  await requireTokens(connection, { token: tokenAddress(connection, "ppdex"), amount: price });
  await raiseSeaportAllowance(connection, price);
}
