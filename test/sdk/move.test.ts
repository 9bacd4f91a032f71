import { expect } from "chai";
import { Wallet } from "ethers";
import { ethers } from "hardhat";
import * as sdk from "../../src/entries/sdk";
import { connectLocally, localRecord } from "../support/chain";
import { deployStaged, MIXED_DECK } from "../support/demmortal-staged";
import { LONG_TIMEOUT_MS } from "../support/effort";

describe("moving everything", function () {
  this.timeout(LONG_TIMEOUT_MS);

  it("moves a Smith whose piece it has just claimed, though only the holder can move that card", async () => {
    const game = await deployStaged(MIXED_DECK);
    const { cards, lottery, drops, renderer } = game;
    const holder = await game.holderOf(game.idsOf("smith")[0]);
    await drops.openDrop("Anvil");
    const [names, courier] = [await ethers.deployContract("DisplayNames"), await ethers.deployContract("Courier")];
    const record = {
      ...localRecord(await game.source.getAddress(), {
        demmortal: {
          cards: await cards.getAddress(),
          lottery: await lottery.getAddress(),
          drops: await drops.getAddress(),
          renderer,
        },
      }),
      accounts: { names: await names.getAddress(), courier: await courier.getAddress() },
    };
    const [to, held] = [Wallet.createRandom().address, await cards.balanceOf(holder)];
    expect(held).to.be.above(2);

    const moved = await sdk.moveEverything(await connectLocally(record, holder), to);
    expect(moved.cards.pieces).to.be.above(0);
    expect([await cards.balanceOf(to), await drops.balanceOf(to)]).to.deep.equal([held, moved.cards.pieces]);
  });
});
