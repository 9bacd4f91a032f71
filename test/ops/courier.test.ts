import { expect } from "chai";
import { parseUnits, toQuantity, Transaction, ZeroAddress } from "ethers";
import { FeeCeilingError } from "../../src/ops";
import { type Courier, deliver, type Parcel } from "../../src/ops/courier";
import { firstFees, raisedFees } from "../../src/ops/fees";
import { openRpc, TransactionError } from "../../src/sdk";
import { type Trouble, troubleSends, UNDERPRICED } from "../support/public-rpc";
import { openStage, QUICK, type Stage } from "../support/stage";

const gwei = (amount: number) => parseUnits(String(amount), 9);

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

describe("the courier", () => {
  let stage: Stage;
  let reset: () => Promise<void>;
  let parcel: Parcel;

  function send(options: Partial<Courier> = {}, onSigned: () => Promise<void> | void = () => undefined) {
    const { anvil, rpc } = stage;
    const provider = openRpc(rpc.url, anvil.chainId, { ...QUICK, timeoutMs: 1000 });
    return deliver(
      { ...QUICK, resendMs: 200, provider, signer: anvil.account(1), chainId: anvil.chainId, ...options },
      parcel,
      onSigned,
    );
  }

  before(async () => {
    stage = await openStage();
    reset = await stage.snapshot();
  });
  beforeEach(async () => {
    await reset();
    await stage.node.send("anvil_setNextBlockBaseFeePerGas", [toQuantity(gwei(1))]);
    parcel = { to: ZeroAddress, data: "0x", nonce: 0, gasLimit: 21_000n, signed: [] };
  });
  after(() => stage.close());

  const troubles: Record<string, Trouble[]> = {
    "rate limits": ["rate-limit", "rate-limit"],
    "a lost request": ["hang"],
    "a lost answer": ["lose-answer"],
    "being dropped twice": ["drop", "drop"],
    "being underpriced": [UNDERPRICED, UNDERPRICED],
    "a node that already knows it": [{ error: "already known" }],
  };
  for (const [name, list] of Object.entries(troubles)) {
    it(`gets a transaction mined once despite ${name}`, async () => {
      stage.rpc.trouble = troubleSends(...list);
      expect((await send())?.status).to.equal(1);
      expect(await stage.nonceOf(1)).to.equal(1);
    });
  }

  it("outbids a base fee that jumps after signing", async () => {
    const raiseBaseFee = async () => {
      if (parcel.signed.length > 1) return;
      await stage.node.send("anvil_setNextBlockBaseFeePerGas", [toQuantity(gwei(50))]);
      await stage.mine();
    };
    expect((await send({}, raiseBaseFee))?.gasPrice).to.be.greaterThan(gwei(30));
  });

  it("never signs above the ceiling, and gives up there", async () => {
    stage.rpc.trouble = (method) => (method === "eth_sendRawTransaction" ? UNDERPRICED : undefined);
    await expect(send({ feeCeiling: gwei(6) })).to.be.rejectedWith(TransactionError, "not mined at the fees allowed");
    expect(parcel.signed.length).to.be.greaterThan(1);
    for (const version of parcel.signed) expect(Transaction.from(version).maxFeePerGas).to.be.at.most(gwei(6));
  });

  it("tells when another transaction took the nonce", async () => {
    await (await stage.anvil.account(1).connect(stage.node).sendTransaction({ to: ZeroAddress, value: 1n })).wait();
    expect(await send()).to.equal(undefined);
  });

  it("names an empty account", async () => {
    await stage.node.send("anvil_setBalance", [stage.anvil.account(1).address, "0x0"]);
    await expect(send()).to.be.rejectedWith(TransactionError, "too little ETH");
  });
});
