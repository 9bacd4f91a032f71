import { expect } from "chai";
import { parseEther, toQuantity } from "ethers";
import { RULE_SETS, TRANSACTION_GAS_LIMIT } from "../../scripts/chains";
import { fillSlots } from "../../src/core/sdk/sending";
import { FIRST_SET } from "../../src/entries/engine";
import { type KeeperEvent, keeperPass, shippedSettings } from "../../src/entries/ops";
import * as sdk from "../../src/entries/sdk";
import { cardsContract } from "../../src/modes/demmortal/sdk/contracts";
import { QUICK } from "../support/stage";
import { openTestnet, type Testnet } from "../support/testnet";

const DAY = 86_400;
const LOCAL = shippedSettings("local");
const SETTINGS = { ...LOCAL, pepemon: { ...LOCAL.pepemon, faucet: { amount: "100000", cooldownSeconds: DAY } } };

for (const rules of RULE_SETS) {
  describe(`gas under ${rules}, with geth's estimates`, () => {
    let testnet: Testnet;
    let holder: sdk.Connection;
    let keeper: sdk.Connection;
    let start: unknown;

    before(async () => {
      testnet = await openTestnet(SETTINGS, { rules });
      const deployment = await testnet.deploy();
      [holder, keeper] = [await testnet.connect(deployment, 1), await testnet.connect(deployment, 2)];
      await sdk.takeFromFaucet(holder);
    });
    beforeEach(async () => void (start = await testnet.node.send("evm_snapshot", [])));
    afterEach(() => testnet.node.send("evm_revert", [start]));
    after(() => testnet.close());

    async function reveal(): Promise<sdk.Sent[]> {
      await testnet.wait(DAY);
      await sdk.commitReveal(keeper);
      await testnet.mine(4);
      return (await sdk.completeReveal(keeper, { batchSize: 7777 })).transactions;
    }

    async function expectAllWithin(limit: number, hashes: string[]): Promise<void> {
      for (const hash of hashes) expect((await testnet.node.getTransaction(hash))?.gasLimit).to.be.at.most(limit);
    }
    const hashesOf = ({ transactions }: { transactions: sdk.Sent[] }) => transactions.map(({ hash }) => hash);

    /** Lets `meanwhile` happen between a transaction's estimate and its block. */
    const racedBy = (meanwhile: () => Promise<unknown>): sdk.Connection => {
      const signer = testnet.chain.account(1).connect(holder.provider);
      const sign = signer.signTransaction.bind(signer);
      signer.signTransaction = (request) => meanwhile().then(() => sign(request));
      return sdk.withSigner(holder, signer);
    };

    it("cuts a mint, a reveal, an airdrop and new designs to what a block allows", async () => {
      const BLOCK = rules === "osaka" ? 1_500_000 : 8_000_000;
      await testnet.node.send("evm_setBlockGasLimit", [toQuantity(BLOCK)]);
      await testnet.mine();
      try {
        const mint = await sdk.mintDemmortalCards(holder, 500);
        expect([mint.ids, mint.paid]).to.deep.equal([Array.from({ length: 500 }, (_, i) => i + 1), parseEther("5")]);
        const dealt = { transactions: await reveal() };
        const owner = await testnet.connect(holder.deployment, 0);
        const { id } = await sdk.openCraftDrop(owner, "Anvil");
        const airdrop = await sdk.airdropCraftDrop(owner, id, { batchSize: 500 });
        expect(await sdk.readCardsDueAPiece(keeper, id)).to.deep.equal([]);
        const designs = await sdk.addDesigns(
          owner,
          FIRST_SET.designs.map((design) => ({ ...design, name: `${design.name} 2` })),
        );
        for (const work of [mint, airdrop, designs]) expect(work.transactions.length).to.be.above(1);
        await expectAllWithin(BLOCK, [mint, dealt, airdrop, designs].flatMap(hashesOf));
      } finally {
        await testnet.node.send("evm_setBlockGasLimit", [toQuantity(60_000_000)]);
      }
    });

    it("buys 200 packs, and has a keeper open them with a batch of 200, within the chain's cap", async () => {
      const purchases = [await sdk.buyPacks(holder, 100), await sdk.buyPacks(holder, 100)];
      expect(purchases.flatMap(({ packIds }) => packIds)).to.have.length(200);
      await testnet.mine(4);
      const events: KeeperEvent[] = [];
      const summary = await keeperPass(keeper, {
        ...QUICK,
        packBatch: 200,
        unpaidBudget: 10n ** 18n,
        onEvent: (event) => events.push(event),
      });
      expect([summary.failed, await sdk.readSealedPacks(keeper)]).to.deep.equal([0, []]);
      const opened = events.filter(({ event }) => event === "done").map(({ hash }) => String(hash));
      expect(opened.length).to.be.within(2, 6);
      await expectAllWithin(TRANSACTION_GAS_LIMIT[rules], [...purchases.flatMap(hashesOf), ...opened]);
    });

    it("transfers a card although a draw commits between the estimate and the block", async () => {
      await sdk.mintDemmortalCards(holder, 20);
      await reveal();
      await testnet.wait(DAY);
      const [from, to] = [await sdk.accountOf(holder), await sdk.accountOf(keeper)];
      const transfer = await cardsContract(holder).transferFrom.populateTransaction(from, to, 20);
      await sdk.send(
        racedBy(() => sdk.commitDraw(keeper)),
        "Sending",
        transfer,
      );
      expect([await cardsContract(holder).ownerOf(20), (await sdk.readLottery(holder)).drawCount]).to.deep.equal([
        to,
        1,
      ]);
    });

    it("harvests and unstakes in the block after a stake", async () => {
      await sdk.stakePpdex(holder, parseEther("10"));
      const later = racedBy(() => testnet.wait(12));
      const staked = await testnet.node.send("evm_snapshot", []);
      expect((await sdk.harvestCoins(later)).amount).to.be.above(0n);
      await testnet.node.send("evm_revert", [staked]);
      expect((await sdk.unstakePpdex(later, 1n)).amount).to.equal(1n);
    });

    it("names running out of gas as that", async () => {
      const target = `0x${"33".repeat(20)}`;
      const grow = () => testnet.node.send("hardhat_setCode", [target, fillSlots(40)]);
      const sending = sdk.send(racedBy(grow), "Calling", { to: target, data: "0x" });
      await expect(sending).to.be.rejectedWith(sdk.OutOfGasError, "ran out of gas");
    });
  });
}
