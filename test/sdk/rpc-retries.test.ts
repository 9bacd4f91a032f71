import { expect } from "chai";
import { id as hashText, toBeHex, toQuantity } from "ethers";
import { findLog, readLogs } from "../../src/core/sdk/logs";
import { findLogWithin } from "../../src/earlier/event-search";
import { atBlock, connect, openRpc, RpcError } from "../../src/entries/sdk";
import { localRecord, serveChain } from "../support/chain";

const deployment = localRecord(toBeHex(1, 20), {});
const HASH = hashText("a hash");

describe("reads through a hosted RPC", () => {
  let server: Awaited<ReturnType<typeof serveChain>>;
  afterEach(() => server.close());

  async function open(answer: (method: string, params: unknown[]) => unknown) {
    server = await serveChain(async (method, params) => answer(method, params));
    return openRpc(server.url, deployment.chainId, { retryMs: 1 });
  }
  const refuse = (message: string, code = -32000) => Promise.reject({ code, message });
  const asked = (method: string) => server.methods.filter((one) => one === method).length;

  it("asks again after an error that it has never heard of", async () => {
    const provider = await open(() => (server.methods.length < 5 ? refuse("gremlins") : "0x7"));
    expect(await provider.send("eth_call", [])).to.equal("0x7");
  });

  const errors: [method: string, message: string, requests: number][] = [
    ["eth_call", "gremlins", 5],
    ["eth_call", "execution reverted", 1],
    ["eth_call", "invalid opcode: INVALID", 1],
    ["eth_call", "missing trie node", 1],
    ["eth_simulateV1", "method not found", 1],
    ["eth_sendRawTransaction", "gremlins", 1],
    ["evm_mine", "gremlins", 1],
  ];
  for (const [method, message, requests] of errors) {
    it(`gives up on ${method} with "${message}" at request ${requests}`, async () => {
      const provider = await open(() => refuse(message));
      await expect(provider.send(method, [])).to.be.rejected;
      expect(asked(method)).to.equal(requests);
    });
  }

  for (const message of ["block is out of range", "gremlins"]) {
    it(`never reads from before a receipt, while a node that lags says "${message}"`, async () => {
      let head = 9;
      const provider = await open((method, [, tag]) => {
        if (method === "eth_getTransactionReceipt") return { blockNumber: "0xa" };
        if (method === "eth_blockNumber") return toQuantity(head);
        if (tag === "latest") return toQuantity(head);
        return Number(tag) > head ? refuse(message, -32019) : tag;
      });
      await provider.send("eth_getTransactionReceipt", [HASH]);
      const read = () => provider.send("eth_call", [{}, "latest"]);
      await expect(read()).to.be.rejected;
      await expect(read()).to.be.rejected;
      head = 10;
      expect(await read()).to.equal("0xa");
    });
  }

  describe("of events", () => {
    const addresses = Array.from({ length: 12 }, (_, i) => toBeHex(i + 1, 20));
    const logOf = (address: string, block: number) => ({
      address,
      topics: [],
      blockHash: HASH,
      transactionHash: HASH,
      blockNumber: toQuantity(block),
      logIndex: toQuantity(100 - Number(address)),
    });

    /** Every address has an event in every block that `has`. */
    const limitedTo =
      (most: { addresses: number; blocks: number }, message: string, has = (block: number) => block >= 0) =>
      (_: string, [filter]: unknown[]) => {
        const { address, fromBlock, toBlock } = filter as Record<string, string>;
        const blocks = Array.from({ length: Number(toBlock) - Number(fromBlock) + 1 }, (_, i) => Number(fromBlock) + i);
        const group = [address].flat();
        if (group.length > most.addresses || blocks.length > most.blocks) return refuse(message);
        return blocks.filter(has).flatMap((block) => group.map((one) => logOf(one, block)));
      };

    const plans: [addresses: number, blocks: number, message: string, requests: number][] = [
      [99, 99, "", 1],
      [9, 99, "request blocked", 3],
      [99, 5, "block range too large", 3],
      [5, 5, "gremlins", 9],
      [1, 99, "gremlins", 144],
    ];
    for (const [mostAddresses, blocks, message, requests] of plans) {
      it(`finds each once and in order, at ${mostAddresses} addresses and ${blocks} blocks a request`, async () => {
        const provider = await open(limitedTo({ addresses: mostAddresses, blocks }, message));
        const search = () => readLogs(provider, { addresses, fromBlock: 1, toBlock: 12 }, 200);
        const inOrder = Array.from({ length: 12 }, (_, i) => addresses.toReversed().map((one) => [i + 1, one])).flat();
        expect((await search()).map(({ blockNumber, address }) => [blockNumber, address])).to.deep.equal(inOrder);
        const before = asked("eth_getLogs");
        await search();
        expect(asked("eth_getLogs") - before).to.equal(requests);
      });
    }

    it("gives up where the pieces would be too many", async () => {
      const provider = await open(limitedTo({ addresses: 99, blocks: 5 }, "block range too large"));
      const searching = readLogs(provider, { addresses, fromBlock: 1, toBlock: 500 }, 12);
      await expect(searching).to.be.rejectedWith(RpcError, "block range too large");
      expect(asked("eth_getLogs")).to.equal(2);
    });

    it("does not split a search because of a rate limit", async () => {
      const provider = await open(() => refuse("25/second request limit reached", -32007));
      await expect(findLog(provider, { addresses, fromBlock: 1, toBlock: 50 })).to.be.rejectedWith("rate limit");
      expect(asked("eth_getLogs")).to.equal(7);
    });

    for (const [blockSeconds, found] of [
      [0.2, 200],
      [12, undefined],
    ] as const) {
      it(`searches a span of time, with blocks of ${blockSeconds} s`, async () => {
        const logs = limitedTo({ addresses: 1, blocks: 5 }, "block range too large", (block) => block === 200);
        const rpc = await open((method, params) => {
          if (method === "eth_chainId") return toQuantity(deployment.chainId);
          if (method === "eth_getLogs") return logs(method, params);
          return { hash: HASH, number: params[0], timestamp: Math.floor(Number(params[0]) * blockSeconds) };
        });
        const chain = atBlock(await connect({ deployment, rpc }), 1000);
        const log = await findLogWithin(chain, { addresses: addresses.slice(0, 1), fromBlock: 10 }, 60);
        expect(log?.blockNumber).to.equal(found);
      });
    }
  });
});
