import { loadFixture } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { Interface, type Signer, toBeHex, type TransactionRequest, ZeroAddress, ZeroHash } from "ethers";
import { artifacts, network } from "hardhat";
import { PERSONAL_FUNCTIONS } from "../../../src/core/sdk/sending/effects";
import { FIRST_SET } from "../../../src/entries/engine";
import * as sdk from "../../../src/entries/sdk";
import { connectLocally } from "../../support/chain";
import { deployEconomy, economyRecord } from "../../support/economy";

const ENTRY_POINT = toBeHex(0x4337, 20);
const STRANGER = toBeHex(0x5712, 20);
const ENTRY_POINT_ABI = new Interface([
  "event UserOperationEvent(bytes32 indexed, address indexed, address indexed, uint256, bool, uint256, uint256)",
]);
const [{ name: KIT }] = FIRST_SET.starters;

async function deploy() {
  const economy = await deployEconomy();
  const [player, other] = economy.players;
  for (const account of [player, other]) await economy.ppdex.connect(account).faucet();
  const deployment = await economyRecord(economy);
  return { ...economy, player, other, deployment, connection: await connectLocally(deployment, player) };
}

type Send = (request: TransactionRequest) => ReturnType<Signer["sendTransaction"]>;
const sendingWith = (signer: Signer, sendTransaction: Send): Signer =>
  Object.assign(Object.create(signer), { sendTransaction });

describe("a call inside someone else's transaction", () => {
  type Logs = object[];
  const ended = (account: string, succeeded: boolean) => ({
    address: ENTRY_POINT,
    ...ENTRY_POINT_ABI.encodeEventLog("UserOperationEvent", [ZeroHash, account, ZeroAddress, 0, succeeded, 1, 1]),
  });

  /** Every receipt becomes a bundler's, with the logs that `bundle` makes of the call's. A call that `fails` is not run. */
  async function throughBundler(fails: boolean, bundle: (own: Logs, strangers: Logs, account: string) => Logs) {
    const game = await loadFixture(deploy);
    const { player, other, deployment, ppdex, shop } = game;
    const { hash } = await sdk.buyPacks(await connectLocally(deployment, other), 1);
    const strangers: Logs = (await network.provider.send("eth_getTransactionReceipt", [hash])).logs;
    await ppdex.connect(player).approve(shop, 10n ** 30n);
    async function request({ method, params }: { method: string; params: unknown[] }) {
      const answer = await network.provider.send(method, params);
      if (method !== "eth_getTransactionReceipt") return answer;
      const logs = bundle(answer.logs, strangers, player.address).map((log) => ({ ...strangers[0], ...log }));
      return { ...answer, from: STRANGER, to: ENTRY_POINT, logs };
    }
    const signer = sendingWith(player, (call) => player.sendTransaction(fails ? { to: STRANGER } : call));
    const mined: string[] = [];
    const onMined = (step: string) => void mined.push(step);
    const connection = await sdk.connect({ deployment, rpc: { request }, signer, onMined, payUnverified: true });
    return { ...game, connection, mined };
  }

  const bundles: Record<string, (succeeded: boolean) => Parameters<typeof throughBundler>[1]> = {
    "an ERC-4337 bundle": (succeeded) => (own, strangers, account) => [
      ...strangers,
      ended(STRANGER, true),
      ...own,
      ended(account, succeeded),
      ended(STRANGER, false),
    ],
    "a relayer's batch": () => (own, strangers) => [...strangers, ...own],
  };
  for (const [name, bundle] of Object.entries(bundles)) {
    it(`fails if it failed in ${name}, beside a stranger's purchase`, async () => {
      const { connection, mined } = await throughBundler(true, bundle(false));
      await expect(sdk.buyPacks(connection, 1)).to.be.rejectedWith(sdk.TransactionError, "call in it failed");
      await expect(sdk.buyKit(connection, KIT)).to.be.rejectedWith(sdk.TransactionError, "call in it failed");
      expect(mined).to.deep.equal([]);
    });

    it(`gives only the account's own purchases from ${name}`, async () => {
      const { connection } = await throughBundler(false, bundle(true));
      expect((await sdk.buyPacks(connection, 2)).packIds).to.deep.equal([2, 3]);
      expect((await sdk.stakePpdex(connection, 5n)).amount).to.equal(5n);
    });

    it(`fails a call that names no account, and one that is followed later, in ${name}`, async () => {
      const { connection, coin, player } = await throughBundler(true, bundle(false));
      let pending: sdk.PendingTransaction | undefined;
      const watched = { ...connection, onTransaction: (told: sdk.PendingTransaction) => (pending = told) };
      const call = coin.transfer.populateTransaction(player, 0);
      await expect(sdk.send(watched, "Sending", call)).to.be.rejectedWith("call in it failed");
      const following = sdk.followTransaction(connection, pending as sdk.PendingTransaction);
      await expect(following).to.be.rejectedWith("call in it failed");
    });
  }

  it("does not guess which of the account's two operations it was", async () => {
    const { connection } = await throughBundler(false, (own, _, me) => [ended(me, false), ...own, ended(me, true)]);
    await expect(sdk.buyPacks(connection, 1)).to.be.rejectedWith(sdk.UnconfirmedError, "another failed");
  });

  it("knows the functions that act for their caller by their present signatures", async () => {
    const names = (await artifacts.getAllFullyQualifiedNames()).filter((name) => /^contracts\/.*:I[A-Z]/.test(name));
    const signatures: string[] = [];
    for (const name of names) {
      new Interface((await artifacts.readArtifact(name)).abi).forEachFunction((one) => signatures.push(one.format()));
    }
    expect(signatures).to.include.members(PERSONAL_FUNCTIONS);
  });
});

describe("two payments of one account", () => {
  it("both succeed when they are begun together, with one approval each", async () => {
    const { connection, ppdex, player, shop } = await loadFixture(deploy);
    const before = await player.getNonce();
    await Promise.all([sdk.buyPacks(connection, 1), sdk.buyKit(connection, KIT), sdk.buyPacks(connection, 2)]);
    expect([(await player.getNonce()) - before, await ppdex.allowance(player, shop)]).to.deep.equal([6, 0n]);
  });

  const purchases = {
    packs: (chain: sdk.Connection) => sdk.buyPacks(chain, 2),
    "a kit": (chain: sdk.Connection) => sdk.buyKit(chain, KIT),
  };
  for (const [name, buy] of Object.entries(purchases)) {
    it(`pays once for ${name} when another program replaces the approval`, async () => {
      const { deployment, ppdex, player, shop } = await loadFixture(deploy);
      let sends = 0;
      const signer = sendingWith(player, async (call) => {
        const sent = await player.sendTransaction(call);
        if (++sends === 1) await ppdex.connect(player).approve(shop, 1n);
        return sent;
      });
      const before = await ppdex.balanceOf(player);
      const { paid } = await buy(await connectLocally(deployment, signer));
      expect([before - (await ppdex.balanceOf(player)), await ppdex.allowance(player, shop)]).to.deep.equal([paid, 0n]);
    });
  }

  it("does not wait for one that was stopped while its prompt is open", async () => {
    const { connection, player } = await loadFixture(deploy);
    const stop = new AbortController();
    await new Promise<void>((prompted) => {
      const ignoring = sendingWith(player, () => new Promise(() => prompted()));
      void sdk.buyPacks({ ...sdk.withSigner(connection, ignoring), signal: stop.signal }, 1);
    });
    const second = sdk.buyPacks(connection, 1);
    stop.abort();
    expect((await second).packIds).to.deep.equal([1]);
  });
});
