import { expect } from "chai";
import { Interface, type JsonFragment, type ParamType } from "ethers";
import { type ContractError, explainError } from "../../src/sdk";
import { factories } from "../../src/sdk/generated";
import { REVERT_MESSAGES } from "../../src/sdk/revert-messages";

const ACCOUNT = `0x${"11".repeat(20)}`;
const errors = new Interface(
  Object.values(factories)
    .flatMap(({ abi }): readonly JsonFragment[] => abi)
    .filter(({ type }) => type === "error"),
);
const sampleOf = ({ type }: ParamType) => (type === "address" ? ACCOUNT : 3);

function refusal(name: string): ContractError {
  const data = errors.encodeErrorResult(name, errors.getError(name)?.inputs.map(sampleOf));
  return explainError(Object.assign(new Error("reverted"), { data })) as ContractError;
}

describe("A contract's refusal", () => {
  it("has a sentence only for an error that exists, filled from that error's own values", () => {
    for (const name of Object.keys(REVERT_MESSAGES)) {
      expect(refusal(name).reason).to.equal(name);
      expect(refusal(name).message).not.to.match(/undefined|NaN|the contract refused/);
    }
    expect(refusal("NotDeckOwner").message).to.equal(`deck 3 does not belong to ${ACCOUNT}`);
  });

  it("is otherwise spelled out, with its values", () => {
    const { message, values } = refusal("BadKitSize");
    expect([message, values]).to.deep.equal(["the contract refused: bad kit size (size 3)", { size: 3n }]);
  });
});
