import { expect } from "chai";
import { JsonRpcProvider, parseUnits, toQuantity, Transaction, ZeroAddress } from "ethers";
import { readEtherBalance } from "../../../src/core/sdk/connection";
import { type OutgoingTransaction, sendInBatches, sendSigned } from "../../../src/core/sdk/sending";
import * as sdk from "../../../src/entries/sdk";
import { localRecord } from "../../support/chain";
import { GATEWAY_TIMEOUT, PASSING_ANSWERS, type Trouble, troubleSends, UNDERPRICED } from "../../support/public-rpc";
import { openStage, QUICK, type Stage } from "../../support/stage";

const gwei = (amount: number) => parseUnits(String(amount), 9);
const PAYEE = `0x${"22".repeat(20)}`;

describe("sending with a key of our own", () => {
  let stage: Stage;
  let reset: () => Promise<void>;
  let outgoing: OutgoingTransaction;
  const account = () => stage.anvil.account(1).connect(stage.node);

  function deliver(options: sdk.SendingOptions = {}, onSigned: () => Promise<void> | void = () => undefined) {
    const { anvil, rpc } = stage;
    const provider = sdk.openRpc(rpc.url, anvil.chainId, { ...QUICK, timeoutMs: 2000 });
    const sender = { ...QUICK, resendMs: 200, provider, signer: account(), chainId: anvil.chainId, ...options };
    return sendSigned(sender, outgoing, { onSigned });
  }

  function connect(options: Partial<sdk.ConnectOptions> = {}) {
    const deployment = localRecord(PAYEE, {});
    return sdk.connect({ ...QUICK, deployment, rpc: stage.rpc.url, signer: stage.anvil.account(1), ...options });
  }
  const pay = (connection: sdk.Connection) => sdk.send(connection, "Paying", { to: PAYEE, data: "0x", value: 5n });
  const paid = () => stage.node.getBalance(PAYEE);

  before(async () => {
    stage = await openStage();
    reset = await stage.snapshot();
  });
  beforeEach(async () => {
    await stage.node.send("evm_setAutomine", [true]);
    await reset();
    await stage.node.send("anvil_setNextBlockBaseFeePerGas", [toQuantity(gwei(1))]);
    outgoing = { step: "Paying", to: ZeroAddress, data: "0x", nonce: 0, gasLimit: 21_000n, signed: [], mayEvict: true };
  });
  after(() => stage.close());

  const troubles: Record<string, Trouble[]> = {
    "rate limits": ["rate-limit", "rate-limit"],
    "a lost request": ["hang"],
    "a lost answer": ["lose-answer"],
    "a gateway that passes it on and answers 504": [GATEWAY_TIMEOUT],
    "being dropped twice": ["drop", "drop"],
    "being underpriced": [UNDERPRICED, UNDERPRICED],
    "Erigon's and Nethermind's words for that": [{ error: "could not replace existing tx" }, { error: "FeeTooLow" }],
    "a node that already knows it": [{ error: "already known" }],
    "an error that says nothing": [{ error: "internal error" }],
    "every answer that passes": PASSING_ANSWERS,
  };
  for (const [name, list] of Object.entries(troubles)) {
    it(`gets a transaction mined once despite ${name}`, async () => {
      stage.rpc.trouble = troubleSends(...list);
      expect((await deliver()).status).to.equal(1);
      expect(await stage.nonceOf(1)).to.equal(1);
    });
  }

  it("outbids a base fee that jumps after signing", async () => {
    const raiseBaseFee = async () => {
      if (outgoing.signed.length > 1) return;
      await stage.node.send("anvil_setNextBlockBaseFeePerGas", [toQuantity(gwei(50))]);
      await stage.mine();
    };
    expect((await deliver({}, raiseBaseFee)).gasPrice).to.be.greaterThan(gwei(30));
  });

  it("never signs above the ceiling, and gives up there", async () => {
    stage.rpc.trouble = (method) => (method === "eth_sendRawTransaction" ? UNDERPRICED : undefined);
    await expect(deliver({ feeCeiling: gwei(6) })).to.be.rejectedWith(
      sdk.TransactionError,
      "at the highest fee allowed",
    );
    expect(outgoing.signed.length).to.be.greaterThan(1);
    for (const version of outgoing.signed) expect(Transaction.from(version).maxFeePerGas).to.be.at.most(gwei(6));
  });

  it("tells when another transaction took the nonce", async () => {
    await (await account().sendTransaction({ to: ZeroAddress, value: 1n })).wait();
    await expect(deliver()).to.be.rejectedWith(sdk.TransactionCancelledError, "took its nonce");
  });

  it("names an empty account", async () => {
    await stage.node.send("anvil_setBalance", [account().address, "0x0"]);
    await expect(deliver()).to.be.rejectedWith(sdk.TransactionError, "too little ETH");
  });

  it("finds a receipt that comes late, on a chain that mines no further block", async () => {
    let withheld = 0;
    stage.rpc.trouble = (method) =>
      method === "eth_getTransactionReceipt" && ++withheld <= 3 ? { result: null } : undefined;
    expect((await pay(await connect())).status).to.equal(1);
    expect(withheld).to.be.above(3);
  });

  it("follows a transaction through an outage that outlasts a request's tries", async () => {
    let outage = 0;
    stage.rpc.trouble = (method) => {
      if (method === "eth_sendRawTransaction" && outage === 0) return ((outage = 1), GATEWAY_TIMEOUT);
      return outage > 0 && outage++ < 40 ? { status: 502 } : undefined;
    };
    await pay(await connect({ retryMs: 1 }));
    expect([await paid(), outage > 40]).to.deep.equal([5n, true]);
  });

  it("gives the hash when the RPC never comes back, and another RPC then finds the receipt", async () => {
    let pending: sdk.PendingTransaction | undefined;
    stage.rpc.trouble = () => pending && GATEWAY_TIMEOUT;
    const connection = await connect({ retryMs: 1, miningTimeoutMs: 1, onTransaction: (told) => (pending = told) });
    const error = await pay(connection).catch((thrown: unknown) => thrown);
    const stored = JSON.parse(JSON.stringify(pending)) as sdk.PendingTransaction;
    expect(error).to.be.instanceOf(sdk.UnconfirmedError);
    expect(String(error)).to.include(`${stored.hashes[0]} may have been mined`).and.include("Do not pay again");

    const receipt = await sdk.followTransaction(await connect({ rpc: stage.node }), stored);
    expect([receipt.hash, await paid()]).to.deep.equal([stored.hashes[0], 5n]);
  });

  it("pays once when the first URL takes the transaction and dies", async () => {
    let isDead = false;
    stage.rpc.trouble = (method) => {
      isDead ||= method === "eth_sendRawTransaction";
      return isDead ? GATEWAY_TIMEOUT : undefined;
    };
    await pay(await connect({ rpc: [stage.rpc.url, stage.anvil.url] }));
    expect([await paid(), await stage.nonceOf(1)]).to.deep.equal([5n, 1]);
  });

  it("queues behind a transaction that the account has waiting, and does not replace it", async () => {
    await stage.node.send("evm_setAutomine", [false]);
    const earlier = await account().sendTransaction({ to: ZeroAddress, value: 1n });
    stage.rpc.trouble = async (method) => void (method === "eth_getTransactionReceipt" && (await stage.mine()));
    await pay(await connect());
    expect([(await earlier.wait())?.status, await paid()]).to.deep.equal([1, 5n]);
  });

  it("offers a transaction to the provider that its key came with, as to a private relay", async () => {
    stage.rpc.requests.length = 0;
    await pay(await connect({ signer: account() }));
    expect([await paid(), stage.rpc.requests.includes("eth_sendRawTransaction")]).to.deep.equal([5n, false]);
  });

  it("reads on after a development chain is turned back, through its own provider or another", async () => {
    const connection = await connect({ rpc: stage.anvil.url, retryMs: 1 });
    for (const { provider } of [connection, { provider: stage.node }]) {
      const before = await provider.send("evm_snapshot", []);
      await pay(connection);
      await provider.send("evm_revert", [before]);
      expect(await readEtherBalance(connection, PAYEE)).to.equal(0n);
    }
  });

  it("makes two payments that are begun at once, each of them once", async () => {
    const connection = await connect();
    await Promise.all([pay(connection), pay(connection)]);
    expect([await paid(), await stage.nonceOf(1)]).to.deep.equal([10n, 2]);
  });

  it("makes two equal payments in a row through a provider that caches its answers", async () => {
    const rpc = new JsonRpcProvider(stage.anvil.url, undefined, { cacheTimeout: 2000 });
    const connection = await connect({ rpc });
    const receipts = [await pay(connection), await pay(connection)];
    rpc.destroy();
    expect([await paid(), new Set(receipts.map(({ hash }) => hash)).size]).to.deep.equal([10n, 2]);
  });

  it("does not send a payment that was stopped while it waited for its turn", async () => {
    const stop = new AbortController();
    await stage.node.send("evm_setAutomine", [false]);
    let looks = 0;
    stage.rpc.trouble = (method) => void (method === "eth_getTransactionReceipt" && ++looks === 10 && stop.abort());
    const connection = await connect({ signal: stop.signal, pollingMs: 50 });
    await Promise.allSettled([pay(connection), pay(connection)]);
    await stage.mine();
    expect(await paid()).to.equal(5n);
  });

  it("says how many items are done when it is stopped between two batches", async () => {
    const stop = new AbortController();
    const connection = await connect({ signal: stop.signal, onMined: () => stop.abort() });
    const call = async () => ({ to: PAYEE, data: "0x", value: 5n });
    const sending = sendInBatches(connection, [1, 2], { batchSize: 1, step: () => "Paying", call });
    await expect(sending).to.be.rejectedWith("The first 1 of 2 are done");
  });
});
