import { HDNodeWallet, type Signer } from "ethers";
import { config, ethers, network } from "hardhat";
import type { HardhatNetworkHDAccountsConfig } from "hardhat/types";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import type { ModeName } from "../../src/core/formats/modes";
import { connect, type Connection, type Deployment } from "../../src/entries/sdk";
import { scratchFile } from "./cli";

export interface LoopbackServer {
  url: string;
  close(): void;
}

export async function listenOnLoopback(listener: RequestListener): Promise<LoopbackServer> {
  const server = createServer(listener).listen(0, "127.0.0.1").unref();
  await new Promise((resolve) => server.once("listening", resolve));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  };
}

type Forward = (method: string, params: unknown[]) => Promise<unknown>;
const toHardhat: Forward = (method, params) => network.provider.send(method, params);

/** Serves Hardhat's chain over HTTP. `answer` may change what it says, and `methods` lists all that was asked. */
export async function serveChain(answer: Forward = toHardhat): Promise<LoopbackServer & { methods: string[] }> {
  const methods: string[] = [];
  const server = await listenOnLoopback(async (request, response) => {
    const { id, method, params } = JSON.parse(await text(request));
    methods.push(method);
    const outcome = await answer(method, params).then(
      (result) => ({ result }),
      ({ code = -32000, message, data }) => ({ error: { code, message, data } }),
    );
    response.end(JSON.stringify({ jsonrpc: "2.0", id, ...outcome }));
  });
  return { ...server, methods };
}

/** A record of contracts on Hardhat's chain. */
export function localRecord(entropy: string, games: Pick<Deployment, ModeName>): Deployment {
  const header = { format: "fairdeck-deployment", version: 1, network: "hardhat", streamVersion: 1 } as const;
  return {
    ...header,
    chainId: config.networks.hardhat.chainId,
    entropy: { kind: "blockHash", address: entropy },
    ...games,
  };
}

export function connectLocally(deployment: Deployment, signer?: Signer): Promise<Connection> {
  // Tests put mocks and deliberately broken contracts into records.
  return connect({ deployment, rpc: ethers.provider, signer, payUnverified: true });
}

/** The private key of Hardhat's funded account at `index`. */
export function accountKey(index: number): string {
  const { mnemonic, path } = config.networks.hardhat.accounts as HardhatNetworkHDAccountsConfig;
  return HDNodeWallet.fromPhrase(mnemonic, "", `${path}/${index}`).privateKey;
}

/** The environment in which `fairdeck` uses this deployment, as the account at `index` if one is given. */
export function cliEnvironment(deployment: Deployment, rpcUrl: string, index?: number): Record<string, string> {
  return {
    FAIRDECK_DEPLOYMENT: scratchFile("deployment.json", deployment),
    FAIRDECK_RPC_URL: rpcUrl,
    ...(index !== undefined && { FAIRDECK_PRIVATE_KEY: accountKey(index) }),
  };
}
