import { expect } from "chai";
import type { IncomingMessage, ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import { meaningOf, parseRpcUrls } from "../../src/core/sdk/rpc";
import { connect, openRpc, RpcError, WrongNetworkError } from "../../src/entries/sdk";
import { listenOnLoopback, localRecord, type LoopbackServer } from "../support/chain";

const SECRET = "k3yOfTheOperator";
const deployment = localRecord(`0x${"11".repeat(20)}`, {});
const CHAIN_ID = `0x${deployment.chainId.toString(16)}`;

type Behaviour = (response: ServerResponse, id: number, request: IncomingMessage) => unknown;
const answer =
  (body: object): Behaviour =>
  (response, id) =>
    response.end(JSON.stringify({ jsonrpc: "2.0", id, ...body }));

describe("a connection", () => {
  let server: LoopbackServer;
  afterEach(() => server.close());

  async function connectTo(behaviour: Behaviour, { login = "", timeoutMs = 30_000 } = {}) {
    server = await listenOnLoopback(async (request, response) =>
      behaviour(response, JSON.parse(await text(request)).id, request),
    );
    return connect({
      deployment,
      rpc: `${server.url.replace("//", `//${login}`)}/v2/${SECRET}`,
      timeoutMs,
      retryMs: 1,
    });
  }

  it("outlasts a rate limit", async () => {
    let requests = 0;
    await connectTo((response, id, request) =>
      ++requests <= 4 ? response.writeHead(429).end() : answer({ result: CHAIN_ID })(response, id, request),
    );
    expect(requests).to.equal(5);
  });

  it("sends a URL's login as a header", async () => {
    let header: string | undefined;
    const recordHeader: Behaviour = (response, id, request) => {
      header = request.headers.authorization;
      answer({ result: CHAIN_ID })(response, id, request);
    };
    await connectTo(recordHeader, { login: "user:p%40ß€5%@" });
    expect(header).to.equal(`Basic ${Buffer.from("user:p@ß€5%").toString("base64")}`);
  });

  it("refuses an RPC on another chain", async () => {
    await expect(connectTo(answer({ result: "0x1" }))).to.be.rejectedWith(WrongNetworkError, "on chain 1, but");
  });

  const hangs: Record<string, Behaviour> = {
    "never answers": () => undefined,
    "never ends its answer": (response) => response.write("{"),
  };
  for (const [fault, behaviour] of Object.entries(hangs)) {
    it(`gives up on an RPC that ${fault}`, async () => {
      await expect(connectTo(behaviour, { timeoutMs: 50 })).to.be.rejectedWith(
        RpcError,
        "did not answer within 0.05 s",
      );
    });
  }

  const faults: [Behaviour, string][] = [
    [(response) => response.destroy(), "cannot be reached"],
    [(response) => response.writeHead(429).end(), "rate limit"],
    [(response) => response.writeHead(502).end("<html>"), "answered HTTP 502"],
    [
      (response) => response.writeHead(402).end(`daily quota of ${SECRET} spent\n`),
      "HTTP 402: daily quota of *** spent",
    ],
    [(response) => response.writeHead(429).end('{"error":{"message":"out of credits"}}'), "(HTTP 429: out of credits)"],
    [answer({ error: { code: -32005, message: "monthly limit exceeded" } }), "rate limit (monthly limit exceeded)"],
    [(response) => response.end("<html>"), "not JSON-RPC"],
    [(response) => response.end("null"), "not JSON-RPC"],
    [answer({ id: -1, result: CHAIN_ID }), "not JSON-RPC"],
    [answer({ result: { chain: 1 } }), "gave no chain id"],
    [answer({ error: "no such project" }), "the RPC refused: no such project"],
    [answer({ error: { code: -32000, message: `bad key ${SECRET}` } }), "the RPC refused: bad key ***"],
  ];
  for (const [i, [behaviour, reason]] of faults.entries()) {
    it(`explains faulty RPC ${i + 1}: ${reason}`, async () => {
      await expect(connectTo(behaviour)).to.be.rejectedWith(RpcError, reason);
    });
  }
});

describe("several RPC URLs", () => {
  let servers: (LoopbackServer & { methods: string[] })[];
  beforeEach(() => void (servers = []));
  afterEach(() => servers.forEach((server) => server.close()));

  async function serve(onBlockNumber: Behaviour, chainId = CHAIN_ID): Promise<string> {
    const methods: string[] = [];
    const server = await listenOnLoopback(async (request, response) => {
      const { id, method } = JSON.parse(await text(request));
      methods.push(method);
      (method === "eth_chainId" ? answer({ result: chainId }) : onBlockNumber)(response, id, request);
    });
    servers.push({ ...server, methods });
    return server.url;
  }
  const open = (urls: string | string[]) => openRpc(urls, deployment.chainId, { retryMs: 1, timeoutMs: 30_000 });
  const askedOf = () => servers.map(({ methods }) => methods.filter((method) => method === "eth_blockNumber").length);

  const failures: Record<string, Behaviour> = {
    "is unreachable": (response) => response.destroy(),
    "answers 503": (response) => response.writeHead(503).end(),
    "is out of credit": answer({ error: { code: -32000, message: "monthly capacity used up" } }),
  };
  for (const [fault, behaviour] of Object.entries(failures)) {
    it(`moves on from one that ${fault}, and stays with the next`, async () => {
      const provider = open(`${await serve(behaviour)}, ${await serve(answer({ result: "0x7" }))}`);
      expect([await provider.send("eth_blockNumber", []), await provider.send("eth_blockNumber", [])]).to.deep.equal([
        "0x7",
        "0x7",
      ]);
      expect(askedOf()).to.deep.equal([1, 2]);
    });
  }

  it("takes a revert as the answer, and asks no other", async () => {
    const provider = open([
      await serve(answer({ error: { code: 3, message: "execution reverted" } })),
      await serve(answer({ result: "0x7" })),
    ]);
    await expect(provider.send("eth_blockNumber", [])).to.be.rejectedWith("execution reverted");
    expect(askedOf()).to.deep.equal([1, 0]);
  });

  it("never uses one that is on another chain, and says which it is", async () => {
    const provider = open([await serve(failures["answers 503"]), await serve(answer({ result: "0x7" }), "0x1")]);
    await expect(provider.send("eth_blockNumber", [])).to.be.rejectedWith(RpcError, "RPC URL 2 is on chain 1");
    expect(askedOf()[1]).to.equal(0);
  });

  it("reads a list as people type it, and keeps a comma inside a URL", () => {
    const hrefs = (urls: string) => parseRpcUrls(urls).map(({ href }) => href);
    for (const between of [",", ", ", " ", ";", "\n"]) {
      expect(hrefs(` http://a.invalid/x,y${between}https://b.invalid${between}`)).to.deep.equal([
        "http://a.invalid/x,y",
        "https://b.invalid/",
      ]);
    }
    expect(() => hrefs("http://a.invalid, b.invalid")).to.throw("each RPC URL must start with http");
  });
});

describe("the wordings of nodes", () => {
  const WORDINGS = {
    alreadyKnown: [
      "already known",
      "existing txn with same hash",
      "AlreadyKnown",
      "INTERNAL_ERROR: existing tx with same hash",
    ],
    underpriced: [
      "replacement transaction underpriced",
      "could not replace existing tx",
      "FeeTooLow, MaxFeePerGas too low",
      "ReplacementNotAllowed",
    ],
    nonceUsed: ["nonce too low: next nonce 429, tx nonce 3", "OldNonce, Current nonce: 5"],
    tooLittleEther: ["insufficient funds for gas * price + value", "InsufficientFunds, Account balance: 0"],
    tooMuchGas: [
      "gas required exceeds allowance (50000000)",
      "exceeds block gas limit",
      "GasLimitExceeded",
      "exceeds maximum per-transaction gas limit",
    ],
    rateLimit: ["over rate limit", "Error: 429 Too Many Requests", "25/second request limit reached"],
    invalid: ["txpool is full", "in-flight transaction limit reached for delegated accounts"],
    tooWide: ["block range too large", "query returned more than 10000 results"],
    unserved: ["missing trie node 429", "finalized block not found", "method not found"],
    behind: [
      "header not found",
      "transaction indexing is in progress",
      "block 429 not found",
      "block is out of range",
      "block range extends beyond current head block",
    ],
  };
  for (const [meaning, messages] of Object.entries(WORDINGS)) {
    it(`understands ${meaning}`, () => {
      expect(messages.map((message) => meaningOf({ code: -32000, message }))).to.deep.equal(
        messages.map(() => meaning),
      );
    });
  }
});
