import { formatAmount } from "../../../core/formats";
import { addressesOf, type Connection, readToken, type TokenInfo } from "../../../core/sdk";

/** An exact decimal, as JSON holds amounts. */
export function decimalOf(amount: bigint, { decimals }: TokenInfo): string {
  return formatAmount(amount, decimals);
}

export function readStakeToken(connection: Connection): Promise<TokenInfo> {
  return readToken(connection, addressesOf(connection, "pepemon").ppdex);
}

/** JSON holds an amount as an exact decimal. */
export function withDecimalStake<T extends { stake: bigint }>(record: T, { decimals }: TokenInfo) {
  return { ...record, stake: formatAmount(record.stake, decimals) };
}
