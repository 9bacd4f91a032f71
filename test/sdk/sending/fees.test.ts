import { expect } from "chai";
import { firstFees, raisedFees } from "../../../src/core/sdk/sending";
import { withinLimits } from "../../../src/core/sdk/sending/gas";
import { FeeCeilingError, OutOfGasError } from "../../../src/entries/sdk";

describe("fees", () => {
  const market = { baseFee: 100n, tip: 10n };

  it("start with room for the base fee to double, under the ceiling", () => {
    expect(firstFees(market)).to.deep.equal({ maxFeePerGas: 210n, maxPriorityFeePerGas: 10n });
    expect(firstFees(market, 150n)).to.deep.equal({ maxFeePerGas: 150n, maxPriorityFeePerGas: 10n });
    expect(() => firstFees(market, 99n)).to.throw(FeeCeilingError);
  });

  it("rise by enough to replace a transaction, or not at all", () => {
    const last = { maxFeePerGas: 200n, maxPriorityFeePerGas: 20n };
    expect(raisedFees(last, market)).to.deep.equal({ maxFeePerGas: 251n, maxPriorityFeePerGas: 26n });
    expect(raisedFees(last, { baseFee: 500n, tip: 50n })).to.deep.equal({
      maxFeePerGas: 1050n,
      maxPriorityFeePerGas: 50n,
    });
    expect(raisedFees(last, market, 221n)?.maxFeePerGas).to.equal(221n);
    expect(raisedFees(last, market, 220n)).to.equal(undefined);
  });
});

describe("a gas margin", () => {
  const BLOCK = 60_000_000n;
  const withAQuarter = (estimate: bigint, block = BLOCK) => withinLimits(estimate, estimate + estimate / 4n, block);

  it("does not push a transaction over the cap", () => {
    expect([100_000n, 16_000_000n, 20_000_000n].map((gas) => withAQuarter(gas))).to.deep.equal([
      125_000n,
      2n ** 24n,
      25_000_000n,
    ]);
  });

  it("stays within the next block, and names a transaction that no block holds", () => {
    expect(withAQuarter(49_000_000n)).to.equal(BLOCK - BLOCK / 1024n);
    expect(withAQuarter(9_000_000n, 10_240_000n)).to.equal(10_230_000n);
    expect(() => withAQuarter(BLOCK + 1n)).to.throw(OutOfGasError, "a block of this chain holds 60,000,000");
  });
});
