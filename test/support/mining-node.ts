import { time } from "@nomicfoundation/hardhat-network-helpers";
import { network } from "hardhat";
import { type LoopbackServer, serveChain } from "./chain";
import { mineUntilReady } from "./entropy";

/** Serves Hardhat's chain, and mines after each transaction, so that a command which waits for a seed gets it. */
export function serveMiningChain(): Promise<LoopbackServer> {
  return serveChain(async (method, params) => {
    const answer = await network.provider.send(method, params);
    if (method === "eth_sendRawTransaction") await mineUntilReady((await time.latestBlock()) + 2);
    return answer;
  });
}
