import { expect } from "chai";
import { readHeader } from "../../src/core/sdk/blocks";
import { type KeeperEvent, keeperPass, shippedSettings } from "../../src/entries/ops";
import * as sdk from "../../src/entries/sdk";
import { QUICK } from "../support/stage";
import { openTestnet, type Testnet } from "../support/testnet";

const HISTORY = "0x0000F90827F1C53a10cb7A02335B175320002935";

describe("the shipped base-sepolia settings, with blocks of 0.2 s", () => {
  const settings = { ...shippedSettings("base-sepolia"), pepemon: undefined };
  let testnet: Testnet;
  before(async () => void (testnet = await openTestnet(settings, { rules: "osaka" })));
  after(() => testnet.close());

  it("announce a seed for 30 s ahead, and count its life in the chain's own time", async () => {
    const connection = await testnet.connect(await testnet.deploy(), 1);
    await sdk.mintDemmortalCards(connection, 5);
    await testnet.wait(settings.demmortal.saleSeconds);
    const { ticket, expectedTime, blockNumber } = await sdk.commitReveal(connection);
    const { timestamp } = await readHeader(connection, blockNumber);
    expect([ticket - blockNumber, expectedTime - timestamp]).to.deep.equal([150, 30]);
    // With a history contract that serves hashes, 8,191 blocks are 27 minutes.
    await testnet.node.send("hardhat_setCode", [HISTORY, "0x60015f5260205ff3"]);
    expect(await sdk.readSeedExpiry(connection, ticket)).to.equal(timestamp + 30 + 1639);

    // Without EIP-2935's contract, 256 blocks are all that there is.
    await testnet.node.send("hardhat_setCode", [HISTORY, "0x"]);
    await testnet.mine(150 + 156);
    const events: KeeperEvent[] = [];
    await keeperPass(connection, { ...QUICK, onEvent: (event) => events.push(event) });
    expect(events[0]).to.include({ event: "nearExpiry", blocksLeft: 100, secondsLeft: 20 });
    expect(await sdk.readSeedExpiry(connection, ticket)).to.equal(null);
  });
});
