import { extendProvider } from "hardhat/config";
import { HARDHAT_NETWORK_NAME, ProviderWrapper } from "hardhat/plugins";
import type { RequestArguments } from "hardhat/types";

const MAY_MINE = /^(eth_send(Raw)?Transaction|evm_mine|hardhat_mine)$/;

/** Dates each block one second after the last, unless it is given a time. So no block's hash depends on the clock. */
class SteadyClock extends ProviderWrapper {
  private queue: Promise<unknown> | undefined;

  // One at a time, or a request could slip in between a block and the dating of the next.
  request(args: RequestArguments): Promise<unknown> {
    const answer = (this.queue ?? this.dateNextBlock()).then(() => this.answer(args));
    this.queue = answer.catch(() => undefined);
    return answer;
  }

  private async answer({ method, params = [] }: RequestArguments): Promise<unknown> {
    if (method === "evm_increaseTime") return this.dateNextBlock(Number((params as unknown[])[0]), "pending");
    if (method === "hardhat_reset") return this.ask(method, params).finally(() => this.dateNextBlock());
    if (!MAY_MINE.test(method)) return this.ask(method, params);
    const height = await this.ask("eth_blockNumber");
    try {
      return await this.ask(method, params);
    } finally {
      if ((await this.ask("eth_blockNumber")) !== height) await this.dateNextBlock();
    }
  }

  private async dateNextBlock(seconds = 1, after = "latest"): Promise<unknown> {
    const { timestamp } = (await this.ask("eth_getBlockByNumber", [after, false])) as { timestamp: string };
    return this.ask("evm_setNextBlockTimestamp", [Number(timestamp) + seconds]);
  }

  private ask(method: string, params: RequestArguments["params"] = []): Promise<unknown> {
    return this._wrappedProvider.request({ method, params });
  }
}

extendProvider((provider, _, network) => (network === HARDHAT_NETWORK_NAME ? new SteadyClock(provider) : provider));
