import { expect } from "chai";
import { type ErrorFragment, Interface, type JsonFragment, type ParamType, parseEther, ZeroHash } from "ethers";
import { factories } from "../../src/core/sdk/generated";
import { REVERT_MESSAGES, UNLISTED_ERRORS } from "../../src/core/sdk/revert-messages";
import { type ContractError, explainError } from "../../src/entries/sdk";

const ACCOUNT = `0x${"11".repeat(20)}`;
const errors = new Interface([
  ...Object.values(factories)
    .flatMap(({ abi }): readonly JsonFragment[] => abi)
    .filter(({ type }) => type === "error"),
  ...UNLISTED_ERRORS,
  "error Error(string)",
  "error Panic(uint256)",
]);
const fragments = errors.fragments as ErrorFragment[];

function sampleOf(input: ParamType): unknown {
  if (input.isArray()) return Array<unknown>(input.arrayLength).fill(sampleOf(input.arrayChildren));
  return { address: ACCOUNT, string: "Anvil", bytes: "0x01", bytes32: ZeroHash }[input.type] ?? 3;
}

function explain(name: string, values: unknown[]): ContractError {
  const data = errors.encodeErrorResult(name, values);
  return explainError(Object.assign(new Error("reverted"), { data })) as ContractError;
}

describe("A contract's revert", () => {
  it("has a message for every error of every ABI, and for no other", () => {
    const names = new Set(fragments.map(({ name }) => name));
    expect(Object.keys(REVERT_MESSAGES).sort()).to.deep.equal([...names].sort());
  });

  it("reads as a sentence, filled from the error's own values", () => {
    for (const { name, inputs } of fragments) {
      const { reason, message } = explain(name, inputs.map(sampleOf));
      expect(reason).to.equal(name);
      expect(message, name).to.match(/^(\S+ ){3,}\S*[^.]$/);
      expect(message, name).not.to.match(/undefined|NaN|\[object|\(|[a-z][A-Z]/);
    }
  });

  const cases: [name: string, values: unknown[], message: string][] = [
    ["SaleNotOpen", [0], "the sale has not opened yet"],
    ["SaleNotOpen", [2], "the sale is over: it has sold out or reached its deadline"],
    ["RevealNotDue", [1], "the cards cannot be revealed until the sale has sold out or reached its deadline"],
    ["RevealNotDue", [5], "the cards are already revealed"],
    ["NameLengthOutOfRange", [0, 64], "the name is empty, and needs at least one character"],
    ["NameLengthOutOfRange", [65, 64], "the name is too long: it takes 65 bytes of UTF-8, and the most is 64"],
    ["GuildCannotUpgrade", [7, 4], "card 7 is a Beast Rider, which cannot be upgraded"],
    ["WrongPayment", [parseEther("1"), parseEther("0.05")], "these cards cost exactly 0.05 ETH, and 1 ETH was sent"],
    ["RoyaltyTooHigh", [1250, 1000], "the royalty can be at most 10%, not 12.5%"],
    ["NotDeckOwner", [3, ACCOUNT], `deck 3 does not belong to ${ACCOUNT}`],
    ["Error", ["paused\n"], 'a contract refused the call, and said "paused\\n"'],
    ["Panic", [0x11], "a number is too large or too small for the contract's arithmetic"],
  ];
  for (const [name, values, message] of cases) {
    it(`says "${message}"`, () => {
      expect(explain(name, values).message).to.equal(message);
    });
  }

  it("keeps the error's values for a program", () => {
    expect(explain("BadKitSize", [62]).values).to.deep.equal({ size: 62n });
  });
});
