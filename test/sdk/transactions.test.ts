import { expect } from "chai";
import { type TransactionRequest, Wallet } from "ethers";
import { ethers, network } from "hardhat";
import { connect, send } from "../../src/sdk";
import { accountKey, localRecord, serveChain } from "../support/chain";

describe("send", () => {
  it("finds a receipt that comes late, on a chain that mines no further block", async () => {
    let withheld = 0;
    const server = await serveChain(async (method, params) =>
      method === "eth_getTransactionReceipt" && ++withheld <= 3 ? null : network.provider.send(method, params),
    );
    const signer = new Wallet(accountKey(3));
    const connection = await connect({ deployment: localRecord(signer.address, {}), rpc: server.url, signer });
    const receipt = await send(connection, "Paying", () =>
      signer.connect(connection.provider).sendTransaction({ to: signer }),
    );
    server.close();
    expect(receipt.status).to.equal(1);
    expect(withheld).to.be.above(3);
  });

  it("names the deployment's chain to the signer, which may be switched to another while it asks its user", async () => {
    const asked: TransactionRequest[] = [];
    class WatchedWallet extends Wallet {
      override sendTransaction(request: TransactionRequest) {
        asked.push(request);
        return super.sendTransaction(request);
      }
    }
    const signer = new WatchedWallet(accountKey(3), ethers.provider);
    const { runner } = await connect({ deployment: localRecord(signer.address, {}), rpc: ethers.provider, signer });
    await runner.sendTransaction?.({ to: signer.address });
    expect(asked.map(({ chainId }) => chainId)).to.deep.equal([31337]);
  });
});
