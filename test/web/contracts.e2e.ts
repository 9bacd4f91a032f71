import { expect } from "chai";
import { addressesOf } from "../../src/core/sdk/connection";
import * as sdk from "../../src/entries/sdk";
import { TEST_NETWORK } from "../support/drand";
import { arriveWithWallet, chain, startEachFrom } from "./support/stage";
import { tamper } from "./support/tamper";

const MINT = "Mint for 0.01 ETH";
const MINTED = "You minted 1 card for 0.01 ETH.";
const CHECKED = /Contracts checked: Fairdeck \d/;
const ALARM = "Do not pay: this deployment is not as published.";
const REFUSAL = /^Nothing was paid, since this deployment is not as published\./;
const OVERRIDE = "I trust the operator. Let me pay anyway";

/** The same code with one more byte behaves the same, and is of no release. */
async function alter(address: string): Promise<void> {
  await chain.rpc("anvil_setCode", address, `${await chain.reader.provider.getCode(address)}00`);
}

describe("the check of the contracts before a payment", () => {
  startEachFrom(async () => {
    await sdk.takeFromFaucet(chain.as("visitor"));
    const deckId = await chain.equip("rival", "Chorus", "Choir");
    await sdk.makeChallenge(chain.as("rival"), { opponent: chain.address("visitor"), deckId });
    await sdk.createTournament(chain.as("rival"), { formatId: 1, places: 4 });
  });

  it("shows a genuine deployment as checked beside each button that pays", async () => {
    const { visitor } = await arriveWithWallet("cards");
    const { page } = visitor;
    await visitor.press("Dismiss the notice");
    for (const [route, button] of [
      ["cards", MINT],
      ["shop", "Stake"],
      ["shop", /^Buy for \d+ PPDEX: Chorus$/],
      ["shop", /^Buy for \d+ PPDEX: a pack$/],
      ["arena", "Challenge"],
      ["arena", "Accept"],
      ["league", "Play a ranked battle"],
      ["league", "Add to the pot"],
      ["tournaments", "Challenge"],
      ["tournaments/1", "Enter"],
      ["", "Play a ranked battle"],
    ] as const) {
      await visitor.go(route);
      const beside = visitor.button(button).locator("xpath=ancestor::*[not(@class='prices')][1]");
      await visitor.sees("Contracts checked", beside);
      expect(await page.getByRole("alert").count(), route).to.equal(0);
    }
  });

  it("raises the alarm for an operator's own drand key, and mints only after the override", async () => {
    const entropy = { kind: "drand", leadSeconds: 60, waitSeconds: 86_400, network: TEST_NETWORK } as const;
    const { reader } = await chain.deployWith({ entropy, pepemon: undefined });
    const { visitor, wallet } = await arriveWithWallet("cards", reader.deployment);
    await visitor.sees(`${ALARM} The drand key is NOT evmnet's`, visitor.region("Mint").getByRole("alert"));
    await visitor.inspect("alarm-mint");
    expect(await visitor.send(MINT)).to.match(REFUSAL);
    expect(wallet.prompts).to.deep.equal(["eth_requestAccounts"]);

    await visitor.page.getByLabel(OVERRIDE).check();
    expect(await visitor.send(MINT)).to.equal(MINTED);
    await visitor.page.reload();
    await visitor.button(/^Wallet: /).waitFor();
    expect(await visitor.page.getByLabel(OVERRIDE).isChecked()).to.equal(false);
    expect(await visitor.send(MINT)).to.match(REFUSAL);
    expect((await sdk.readDemmortalCollection(reader)).minted).to.equal(1);
  });

  it("approves no token for a game with unknown code, and still mints in the other game", async () => {
    const { decks } = addressesOf(chain.reader, "pepemon");
    await alter(decks);
    const { visitor, wallet } = await arriveWithWallet("shop");
    const kits = visitor.region("Starter kits");
    await visitor.sees(`${ALARM} Decks at ${decks} does not have the code of any release`, kits);
    await visitor.sees("Do not pay", kits.getByRole("listitem").filter({ hasText: "Chorus" }));
    expect(await kits.getByRole("alert").count()).to.equal(1);
    await visitor.inspect("alarm-shop");
    await visitor.type("Amount of", "1");
    await visitor.press("Stake");
    for (const button of ["Stake it", /^Buy for \d+ PPDEX: Chorus$/, /^Buy for \d+ PPDEX: a pack$/])
      expect(await visitor.send(button)).to.match(REFUSAL);
    await visitor.go("");
    await visitor.sees(ALARM);
    await visitor.inspect("alarm-home");
    expect(await visitor.send("Play a ranked battle")).to.match(REFUSAL);
    expect(wallet.prompts).to.deep.equal(["eth_requestAccounts"]);

    await visitor.go("cards");
    expect(await visitor.send(MINT)).to.equal(MINTED);
  });

  it("names an operator's own renderer in a note, with no alarm", async () => {
    const { renderer } = addressesOf(chain.reader, "demmortal");
    await alter(renderer);
    const { visitor } = await arriveWithWallet("cards");
    await visitor.sees(CHECKED);
    await visitor.sees(`DemmortalRenderer at ${renderer} is the operator's choice. It decides no result.`);
    expect(await visitor.page.getByRole("alert").count()).to.equal(0);
    expect(await visitor.send(MINT)).to.equal(MINTED);
  });

  it("pays nothing while it cannot check, and checks again when asked", async () => {
    const { visitor, wallet } = await arriveWithWallet("odds");
    let hasCode = false;
    await tamper(visitor, (method, _, answer) => {
      if (method === "eth_getCode" && !hasCode) answer.result = "0x";
    });
    await visitor.go("cards");
    await visitor.sees("The contracts could not be checked.");
    expect(await visitor.send(MINT)).to.match(/^There is no DemmortalCards contract/);
    expect(wallet.hashes).to.deep.equal([]);
    hasCode = true;
    await visitor.press("Check again");
    await visitor.sees(CHECKED);
    expect(wallet.hashes).to.deep.equal([]);
  });

  it("does not take one RPC's word for the next", async () => {
    const { visitor } = await arriveWithWallet("cards");
    await visitor.sees(CHECKED);
    await alter(addressesOf(chain.reader, "demmortal").lottery);
    await visitor.press("Network: local, online");
    await visitor.type("RPC URL", `${chain.url}/?second`);
    await visitor.press("Use this RPC");
    await visitor.sees(ALARM);
    expect(await visitor.send(MINT)).to.match(REFUSAL);
  });
});
