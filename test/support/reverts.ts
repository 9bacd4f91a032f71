import { expect } from "chai";

/** Expects one of these custom errors, from a call that can be wrong in several ways at once. */
export async function expectRevertAmong(sending: Promise<unknown>, errors: string[]): Promise<void> {
  const outcome = await sending.then(() => "it went through", String);
  expect(/reverted with custom error '(\w+)\(/.exec(outcome)?.[1], outcome).to.be.oneOf(errors);
}
