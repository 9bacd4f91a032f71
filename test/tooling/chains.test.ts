import { expect } from "chai";
import { AbiCoder, concat, toQuantity, type TransactionRequest } from "ethers";
import { type Chain, RPC_GAS_CAP, RULE_SETS, startChain } from "../../scripts/chains";
import type { RpcAnswer } from "../../scripts/chains/json-rpc";

const TARGET = `0x${"77".repeat(20)}`;
const returning = (opcode: string) => `0x${opcode}5f5260205ff3`;
const [TIMESTAMP, GAS_LEFT] = [returning("42"), returning("5a")];
const REVERT_WITH_CALLDATA = "0x365f5f37365ffd";
/** Touches memory at the offset in its calldata, which burns any amount of gas in a few steps. */
const EXPAND_MEMORY = "0x5f355100";
const burning = (gas: number) =>
  toQuantity(32 * Math.floor(Math.sqrt(gas * 512)))
    .slice(2)
    .padStart(64, "0");

async function ask(url: string, method: string, ...params: unknown[]): Promise<RpcAnswer> {
  const body = JSON.stringify({ jsonrpc: "2.0", id: 1, method, params });
  return (await fetch(url, { method: "POST", body })).json();
}

for (const rules of RULE_SETS) {
  describe(`the local ${rules} chain`, () => {
    let chain: Chain;
    const geth = (method: string, ...params: unknown[]) => ask(chain.url, method, ...params);
    const node = (method: string, ...params: unknown[]) => ask(chain.nodeUrl, method, ...params);
    const install = (code: string) => node("hardhat_setCode", TARGET, code);
    const estimateBurning = (gas: number) => geth("eth_estimateGas", { to: TARGET, data: `0x${burning(gas)}` });
    async function send(changes: TransactionRequest = {}): Promise<RpcAnswer> {
      const fees = { gasLimit: 500_000, maxFeePerGas: 2e9, maxPriorityFeePerGas: 1e9 };
      const transaction = { chainId: chain.chainId, to: TARGET, nonce: 0, ...fees, ...changes };
      return geth("eth_sendRawTransaction", await chain.account(0).signTransaction(transaction));
    }

    beforeEach(async () => void (chain = await startChain({ rules, chainId: 11_155_111 })));
    afterEach(() => chain.stop());

    it("prices a new storage slot by its rules", async () => {
      await install("0x60015f5500");
      const receipt = (await geth("eth_getTransactionReceipt", (await send()).result)).result as { gasUsed: string };
      const [least, most] = rules === "osaka" ? [43_000, 44_000] : [120_000, 145_000];
      expect(Number(receipt.gasUsed)).to.be.within(least, most);
    });

    it("gives a call 50M gas, whatever it asks for", async () => {
      await install(GAS_LEFT);
      const { result } = await geth("eth_call", { to: TARGET, gas: toQuantity(59_000_000) });
      expect(Number(result)).to.be.within(RPC_GAS_CAP - 30_000, RPC_GAS_CAP);
    });

    it("estimates up to its allowance, and no further", async () => {
      const allowance = rules === "osaka" ? 2 ** 24 : RPC_GAS_CAP;
      await install(EXPAND_MEMORY);
      expect(Number((await estimateBurning(allowance * 0.9)).result)).to.be.within(allowance * 0.9, allowance);
      const message = `gas required exceeds allowance (${allowance})`;
      expect((await estimateBurning(allowance)).error).to.deep.equal({ code: -32000, message });
    });

    it("estimates on the latest block, where the node itself takes the next", async () => {
      await install(TIMESTAMP);
      const now = Number((await geth("eth_call", { to: TARGET })).result);
      // Reverts once the time has passed `now`.
      await install(`0x63${now.toString(16)}4211600b57005b5f5ffd`);
      expect((await geth("eth_estimateGas", { to: TARGET })).error).to.equal(undefined);
      expect((await node("eth_estimateGas", { to: TARGET })).error?.message).to.include("reverted");
    });

    it("gives a revert geth's shape", async () => {
      await install(REVERT_WITH_CALLDATA);
      const withReason = concat(["0x08c379a0", AbiCoder.defaultAbiCoder().encode(["string"], ["no"])]);
      const messages = { "0x12345678": "execution reverted", [withReason]: "execution reverted: no" };
      for (const [data, message] of Object.entries(messages))
        for (const method of ["eth_call", "eth_estimateGas"])
          expect((await geth(method, { to: TARGET, data })).error).to.deep.equal({ code: 3, message, data });
    });

    it("takes no state overrides, no cheats, and no call that its sender cannot pay", async () => {
      const overrides = { [TARGET]: { code: TIMESTAMP } };
      for (const method of ["eth_call", "eth_estimateGas"]) {
        expect((await geth(method, { to: TARGET }, "latest", overrides)).error?.code).to.equal(-32602);
        const unpaid = await geth(method, { from: TARGET, to: TARGET, value: "0x1" });
        expect(unpaid.error?.message).to.match(/^insufficient funds/);
      }
      expect((await geth("evm_mine")).error?.code).to.equal(-32601);
      const unsigned = await geth("eth_sendTransaction", { from: chain.account(0).address, to: TARGET });
      expect(unsigned.error?.message).to.equal("unknown account");
    });

    it("holds a transaction to the limit of its rules", async () => {
      const [limit, message] =
        rules === "osaka" ? [2 ** 24, "transaction gas limit too high"] : [60_000_000, "exceeds block gas limit"];
      expect((await send({ gasLimit: limit + 1 })).error?.message).to.include(message);
      expect((await send({ gasLimit: limit })).error).to.equal(undefined);
    });

    it("refuses transactions in geth's words", async () => {
      const refusal = async (changes?: TransactionRequest) => (await send(changes)).error?.message;
      await node("evm_setAutomine", false);
      await send();
      expect(await refusal()).to.equal("already known");
      expect(await refusal({ value: 1 })).to.equal("replacement transaction underpriced");
      await node("evm_mine");
      expect(await refusal()).to.equal("nonce too low: next nonce 1, tx nonce 0");
      expect(await refusal({ nonce: 1, value: 10n ** 30n })).to.match(/^insufficient funds for gas \* price \+ value/);
    });
  });
}
