import { addressSchema, parseAmount, validate, wholeNumberText } from "../../../src/core/formats";

const GROUPED = /^[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/;

/** Takes "1,000" as the page prints it. Any other comma stays and is refused, since it may be a decimal one. */
function ungrouped(text: string): string {
  return GROUPED.test(text.trim()) ? text.replaceAll(",", "") : text;
}

/** `field` begins the sentence of an error, such as "the card's number". */
export function typedNumber(text: string, field: string): number {
  return validate(wholeNumberText(1), ungrouped(text.trim().replace(/^#/, "")), field);
}

export function typedAmount(text: string, field: string, decimals: number): bigint {
  return parseAmount(ungrouped(text), field, decimals);
}

export function typedAddress(text: string, field: string): string {
  return validate(addressSchema, text, field);
}

/** For a preview of a form that may be half filled in. Sending it gives the reason. */
export function ifValid<T>(parse: () => T): T | undefined {
  try {
    return parse();
  } catch {
    return undefined;
  }
}
