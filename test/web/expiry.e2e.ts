import { expect } from "chai";
import * as sdk from "../../src/entries/sdk";
import { arriveWithWallet, chain, startEachFrom } from "./support/stage";

const HISTORY_CONTRACT = "0x0000F90827F1C53a10cb7A02335B175320002935";

describe("games whose seed has expired", () => {
  startEachFrom(async () => {
    await chain.reveal("rival", 5);
    await chain.commitDraw();
    await chain.startBattle(
      ["rival", await chain.equip("rival", "Chorus", "Choir")],
      ["visitor", await chain.equip("visitor", "Comeback", "Mud")],
    );
    const { ticket } = await sdk.buyPacks(chain.as("visitor"), 1);
    // Without EIP-2935, a hash expires after 256 blocks and not after 8,191.
    await chain.rpc("anvil_setCode", HISTORY_CONTRACT, "0x");
    while ((await sdk.readSeedStatus(chain.reader, ticket)) !== "expired") await chain.rpc("anvil_mine", 10);
  });

  it("voids a draw, ends a battle as a forfeit, and releases a pack", async () => {
    const { visitor } = await arriveWithWallet("draws/1");
    expect(await visitor.send("Void the draw")).to.equal("Draw 1 is void, and its prize stays in the treasury.");
    await visitor.sees("Nobody settled this draw before its seed expired.");

    await visitor.go("battles/1");
    await visitor.sees("The seed has expired.");
    await visitor.send("Settle the battle");
    await visitor.sees("the player who joined last lost without a fight");
    expect(await visitor.verdict()).to.equal("Match");

    await visitor.go("packs/1");
    await visitor.send("Open the pack");
    await visitor.sees("it gave only the fixed commons");
    expect(await visitor.verdict()).to.equal("Match");
  });
});
