import { decimalSchema, GWEI_DECIMALS, parseAmount, wholeNumberText } from "../../formats";
import { RESEND_MS, type SendingOptions } from "../../sdk";

export function countOption(fallback: number, max: number, help: string) {
  return wholeNumberText(1, max).prefault(String(fallback)).describe(help);
}

/** The options of a command that sends unattended. */
export const SENDING_OPTIONS = {
  maxFee: decimalSchema.optional().describe("the most to pay for a unit of gas, in gwei"),
  resendAfter: countOption(
    RESEND_MS / 1000,
    3600,
    "seconds before a waiting transaction is sent again at a higher fee",
  ),
};

export function sendingOptionsOf({ maxFee, resendAfter }: { maxFee?: string; resendAfter: number }): SendingOptions {
  const feeCeiling = maxFee === undefined ? undefined : parseAmount(maxFee, "--max-fee", GWEI_DECIMALS);
  return { feeCeiling, resendMs: resendAfter * 1000 };
}
