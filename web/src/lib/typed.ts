import { InputError } from "../../../src/core/engine";
import { addressSchema, parseAmount, validate, wholeNumberText } from "../../../src/core/formats";

const GROUPED = /^[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/;

const DECIMAL_COMMA = /^(\d+),(\d+)$/;

/** Takes "1,000" as the page prints it. */
function ungrouped(text: string): string {
  return GROUPED.test(text.trim()) ? text.replaceAll(",", "") : text;
}

/** `field` begins the sentence of an error, such as "the card's number". */
export function typedNumber(text: string, field: string): number {
  return validate(wholeNumberText(1), ungrouped(text.trim().replace(/^#/, "")), field);
}

export function typedAmount(text: string, field: string, decimals: number): bigint {
  const typed = text.trim();
  if (GROUPED.test(typed) && DECIMAL_COMMA.test(typed) && (0.5).toLocaleString().includes(",")) {
    const [whole, fraction] = [ungrouped(typed), typed.replace(",", ".")];
    throw new InputError(`${field} can be read in two ways: type ${whole}, or ${fraction} with a point`);
  }
  // In many countries, a phone's number pad has a comma and no point.
  return parseAmount(ungrouped(typed).replace(DECIMAL_COMMA, "$1.$2"), field, decimals);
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
