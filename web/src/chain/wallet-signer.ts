import { type BrowserProvider, JsonRpcSigner, type TransactionRequest, TransactionResponse } from "ethers";
import { type Connection, TransactionError } from "../../../src/sdk";

const POLLING_MS = 1000;
const PATIENCE_MS = 10 * 60_000;

/**
 * Sends through a wallet, and follows the transaction through the page's RPC. The wallet's user can switch chains at any
 * time, and the wallet's node may be ahead of the RPC that the page reads next.
 */
export class WalletSigner extends JsonRpcSigner {
  constructor(
    wallet: BrowserProvider,
    address: string,
    private readonly reader: Connection,
  ) {
    super(wallet, address);
  }

  override async sendTransaction(request: TransactionRequest): Promise<TransactionResponse> {
    const { provider } = this.reader;
    const startBlock = await provider.getBlockNumber();
    const hash = await this.sendUncheckedTransaction(request);
    return new TransactionResponse(await this.find(hash), provider).replaceableTransaction(startBlock);
  }

  /** Until it is mined, the wallet's node may be the only one that knows it. */
  private async find(hash: string): Promise<TransactionResponse> {
    for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline;) {
      for (const node of [this.reader.provider, this.provider]) {
        const found = await node.getTransaction(hash).catch(() => null);
        if (found) return found;
      }
      await new Promise((resolve) => setTimeout(resolve, POLLING_MS));
    }
    throw new TransactionError(`transaction ${hash} is not confirmed: it cannot be found yet, and may still be mined`);
  }
}
