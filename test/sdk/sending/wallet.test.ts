import { expect } from "chai";
import { BrowserProvider, JsonRpcProvider, JsonRpcSigner, parseUnits, type TransactionRequest, Wallet } from "ethers";
import * as sdk from "../../../src/entries/sdk";
import { localRecord } from "../../support/chain";
import { openStage, QUICK, type Stage } from "../../support/stage";

const PAYEE = `0x${"22".repeat(20)}`;
const PAYMENT = { to: PAYEE, data: "0x", value: 5n };
const fees = (gwei: number) => ({
  maxFeePerGas: parseUnits(`${gwei}`, 9),
  maxPriorityFeePerGas: parseUnits(`${gwei}`, 9),
});

describe("sending through a wallet", () => {
  let stage: Stage;
  let reset: () => Promise<void>;
  const account = () => stage.anvil.account(1).connect(stage.node);
  const broadcast = async (request: TransactionRequest) =>
    (await account().sendTransaction({ nonce: 0, ...request })).hash;

  /** Pays through an EIP-1193 wallet that does `onPrompt` when it is asked to send. */
  async function pay(
    onPrompt: (request: TransactionRequest) => Promise<string>,
    options: Partial<sdk.ConnectOptions> = {},
  ) {
    const request = ({ method, params = [] }: { method: string; params?: unknown }) =>
      method === "eth_sendTransaction"
        ? onPrompt((params as TransactionRequest[])[0])
        : stage.node.send(method, params as unknown[]);
    const signer = new JsonRpcSigner(new BrowserProvider({ request }), account().address);
    const deployment = localRecord(PAYEE, {});
    return sdk.send(
      await sdk.connect({ ...QUICK, deployment, rpc: stage.rpc.url, signer, ...options }),
      "Paying",
      PAYMENT,
    );
  }

  /** The user replaces the payment with `replacement`, before any node was asked about it or after. */
  function payAndReplace(replacement: TransactionRequest, when: "at once" | "later") {
    const replace = () => broadcast({ ...replacement, ...fees(20) }).then(() => stage.mine(3));
    let isReplaced = when === "at once";
    stage.rpc.trouble = async (method, [, tag]) => {
      if (isReplaced || method !== "eth_getTransactionCount" || tag !== "latest") return undefined;
      isReplaced = true;
      return void (await replace());
    };
    return pay(async () => {
      await stage.node.send("evm_setAutomine", [false]);
      const hash = await broadcast({ ...PAYMENT, ...fees(5) });
      if (when === "at once") await replace();
      return hash;
    });
  }

  before(async () => {
    stage = await openStage();
    reset = await stage.snapshot();
  });
  beforeEach(async () => {
    await stage.node.send("evm_setAutomine", [true]);
    await reset();
  });
  after(() => stage.close());

  for (const when of ["at once", "later"] as const) {
    it(`counts a transaction that is sped up ${when} as the original`, async () => {
      const { gasPrice } = await payAndReplace(PAYMENT, when);
      expect([gasPrice, await stage.node.getBalance(PAYEE)]).to.deep.equal([fees(20).maxFeePerGas, 5n]);
    });

    it(`calls one that is cancelled ${when} cancelled`, async () => {
      await expect(payAndReplace({ to: account().address }, when)).to.be.rejectedWith(
        sdk.TransactionCancelledError,
        "cancelled by 0x",
      );
    });
  }

  for (const message of ["Failed to fetch", "Load failed", "socket hang up", "read ECONNRESET", "status code 500"]) {
    it(`finds a transaction that the wallet sent and then reported as "${message}"`, async () => {
      const receipt = await pay(() => broadcast(PAYMENT).then(() => Promise.reject({ code: -32603, message })));
      expect([receipt.status, await stage.node.getBalance(PAYEE)]).to.deep.equal([1, 5n]);
    });
  }

  it("finds the receipt although the wallet falls silent once it has sent", async () => {
    let isSilent = false;
    const request = async ({ method, params = [] }: { method: string; params?: unknown }) => {
      if (isSilent) return new Promise(() => undefined);
      isSilent = method === "eth_sendTransaction";
      return isSilent ? broadcast(PAYMENT) : stage.node.send(method, params as unknown[]);
    };
    let withheld = 0;
    stage.rpc.trouble = (method) =>
      /^eth_getTransaction(Receipt|ByHash)$/.test(method) && ++withheld <= 2 ? { result: null } : undefined;
    const signer = new JsonRpcSigner(new BrowserProvider({ request }), account().address);
    const options = { ...QUICK, timeoutMs: 2000, deployment: localRecord(PAYEE, {}), rpc: stage.rpc.url, signer };
    expect((await sdk.send(await sdk.connect(options), "Paying", PAYMENT)).status).to.equal(1);
  });

  it("does not show the URL of a signer's own node when that fails", async () => {
    stage.rpc.trouble = () => ({ status: 401 });
    const node = new JsonRpcProvider(`${stage.rpc.url}/secret-api-key`, 31337, { staticNetwork: true });
    const signer = account().connect(node);
    const connection = await sdk.connect({ deployment: localRecord(PAYEE, {}), rpc: stage.node, signer });
    const error = await sdk.send(connection, "Paying", PAYMENT).catch((thrown: unknown) => thrown);
    node.destroy();
    expect(String(error)).to.include("401").and.not.include("secret-api-key");
  });

  it("says to look before paying again when the wallet failed that way and nothing turns up", async () => {
    const paying = pay(() => Promise.reject({ code: -32603, message: "504 Gateway Timeout" }), { resendMs: 1 });
    await expect(paying).to.be.rejectedWith(sdk.UnconfirmedError, "Do not pay again before the wallet's activity");
  });

  it("gives the hash when a listener throws after the transaction has left", async () => {
    const onTransaction = () => expect.fail("the store is full");
    const paying = pay(() => broadcast(PAYMENT), { onTransaction });
    await expect(paying).to.be.rejectedWith(sdk.UnconfirmedError, /0x\w{64} may have been mined/);
  });

  for (const code of [4001, 4100, 4900, 4902, -32002]) {
    it(`names error ${code} as the wallet's`, async () => {
      const error = await pay(() => Promise.reject({ code, message: "no" })).catch((thrown: unknown) => thrown);
      expect(error).to.be.instanceOf(sdk.WalletError).and.include({ code });
      expect(String(error)).to.include("wallet");
    });
  }

  it("names the deployment's chain to the wallet, which may be switched to another while it asks its user", async () => {
    const asked: TransactionRequest[] = [];
    await pay((request) => (asked.push(request), broadcast(PAYMENT)));
    class WatchedWallet extends Wallet {
      override sendTransaction(request: TransactionRequest) {
        asked.push(request);
        return super.sendTransaction(request);
      }
    }
    const signer = new WatchedWallet(account().privateKey, stage.node);
    const { runner } = await sdk.connect({ deployment: localRecord(PAYEE, {}), rpc: stage.node, signer });
    await runner.sendTransaction?.({ to: signer.address });
    expect(asked.map(({ chainId }) => Number(chainId))).to.deep.equal([31337, 31337]);
  });
});
