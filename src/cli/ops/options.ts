import { decimalSchema, parseAmount } from "../../formats";

const GWEI_DECIMALS = 9;

export const maxFeeOption = decimalSchema.optional().describe("the most to pay for a unit of gas, in gwei");

export function feeCeilingOf(maxFee: string | undefined): bigint | undefined {
  return maxFee === undefined ? undefined : parseAmount(maxFee, "--max-fee", GWEI_DECIMALS);
}
