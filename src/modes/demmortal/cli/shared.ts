import { z } from "zod";
import { flag, type Report } from "../../../core/cli/command";
import { formatAmount, wholeNumberText } from "../../../core/formats";
import { MAX_SUPPLY } from "../engine";

export { showTicket } from "../../../core/sdk";

export const cardIdText = wholeNumberText(1, MAX_SUPPLY);
export const drawIdText = wholeNumberText(1, 2 ** 32 - 1);

export const waitFlag = flag("wait for the seed if it has not come yet");

/** A list that is left out means "all that apply". */
export function optionalList<T>(item: z.ZodType<T>, help: string) {
  return z.array(item).optional().describe(help);
}

export function givenOrAll<T>(list: T[] | undefined): T[] | undefined {
  return list?.length ? list : undefined;
}

/** A report whose JSON gives each bigint, which in this game is always wei, as an exact decimal of ETH. */
export function etherReport(data: object, lines: string[]): Report {
  const text = JSON.stringify(data, (_, value: unknown) => (typeof value === "bigint" ? formatAmount(value) : value));
  return { json: JSON.parse(text) as object, lines };
}
