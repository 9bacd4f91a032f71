import { expect } from "chai";
import { readSvg, type SvgText } from "../../support/svg";

/** The texts of a part of a picture, which must be well-formed. Demmortal's figures borrow `glow` from their card. */
export function readFragment(fragment: string): SvgText[] {
  return readSvg(`<svg xmlns='http://www.w3.org/2000/svg' width='1'><radialGradient id='glow'/>${fragment}</svg>`);
}

/** Each fragment is well-formed and draws something, and `kinds` of them differ. */
export function expectDrawings(fragments: string[], kinds = fragments.length): void {
  for (const fragment of fragments) {
    readFragment(fragment);
    expect(fragment).to.match(/<(path|circle) /);
  }
  expect(new Set(fragments).size).to.equal(kinds);
}
