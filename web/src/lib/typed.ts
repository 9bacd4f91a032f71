import { addressSchema, validate, wholeNumberText } from "../../../src/sdk";

/** `field` begins the sentence of an error, such as "the card's number". */
export function typedNumber(text: string, field: string): number {
  return validate(wholeNumberText(1), text.trim().replace(/^#/, ""), field);
}

export function typedAddress(text: string, field: string): string {
  return validate(addressSchema, text, field);
}
