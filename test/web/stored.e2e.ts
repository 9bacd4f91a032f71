import { expect } from "chai";
import { MODE_NAMES } from "../../src/core/formats/modes";
import * as sdk from "../../src/entries/sdk";
import { tournamentsContract } from "../../src/modes/tournaments/sdk/contract";
import { commitmentOf, secretOfText } from "../../src/modes/tournaments/sdk/secret";
import stored from "../compatibility/version-2/local-storage.json";
import { arrive, chain, connectWallet, siteUrl, startEachFrom } from "./support/stage";

const valueAt = (start: string) => Object.entries(stored).filter(([key]) => key.startsWith(`fairdeck/${start}`))[0][1];
const SECRET = valueAt("entry-secret/");

/** The sample, with today's contracts and RPC in the places of those that it was stored with. */
function movedToThisChain(): Record<string, string> {
  const text = JSON.stringify(stored).replaceAll(valueAt("rpc/"), chain.url);
  const then = sdk.readFormat(sdk.deploymentFormat, valueAt("record/"));
  const moves = new Map<string, string>();
  for (const part of ["entropy", ...MODE_NAMES] as const) {
    const now: Record<string, string> = { ...chain.reader.deployment[part] };
    for (const [name, address] of Object.entries(then[part] ?? {})) moves.set(address, now[name]);
  }
  return JSON.parse(text.replace(/\b0x\w{40}\b/g, (address) => moves.get(address) ?? address));
}

describe("what release 0.3.0 left in a browser", () => {
  startEachFrom(async () => {
    const visitor = chain.as("visitor");
    await chain.equip("visitor", "Wildfire", "Sparks");
    await chain.saveKit("visitor", "Bulwark", "Wall");
    await sdk.createTournament(chain.as("rival"), { formatId: 1, places: 8, games: 3, entrySeconds: 3600 });
    const commitment = commitmentOf(visitor, 1, chain.address("visitor"), secretOfText(SECRET));
    const value = sdk.tournamentEntryFee(await sdk.readTournamentSettings(visitor), 3);
    await tournamentsContract(visitor).enter(1, 0, commitment, "0x", { value });
  });

  it("brings back the record, the RPC, the wallet, a transaction, the drafts, a secret and every choice", async () => {
    const visitor = await arrive(siteUrl("bare"));
    const { page } = visitor;
    // A wallet remembers by itself that it is shared with the site.
    await page.route("**/deployment.json", (request) => request.fulfill({ json: chain.reader.deployment }), {
      times: 1,
    });
    await connectWallet(visitor, "practice");
    await page.evaluate((items) => {
      localStorage.clear();
      Object.assign(localStorage, items);
    }, movedToThisChain());
    await page.reload();
    const chosen = (label: string) => page.getByLabel(label).locator("option:checked");

    await visitor.button("Network: local, online").waitFor();
    await visitor.button(/^Wallet: /).waitFor();
    await visitor.sees("Minting 1 card: waiting for 0x187c");
    await visitor.press("Hide");
    for (const [seat, deck] of Object.entries({ "Your deck": "Chorus", "The foe": "Wildfire" })) {
      await page.getByRole("group", { name: seat }).getByRole("radio", { name: deck, checked: true }).waitFor();
    }

    await visitor.go("builder");
    await visitor.sees("1× Mossback");
    await visitor.sees(/^40 action cards$/);
    expect(await page.getByLabel("Deck name").inputValue()).to.equal("Half done ✨");
    expect(await chosen("Format").innerText()).to.equal("Standard");
    await visitor.go("decks/1");
    await visitor.sees("Embers · Cinderhop");

    await visitor.go("arena");
    await visitor.region("Challenges").waitFor();
    expect(await chosen("Play with").innerText()).to.contain("Sparks");
    await visitor.go("league");
    await visitor.button("Play a ranked battle").waitFor();
    expect(await chosen("Play with").innerText()).to.equal("Quickstep, on loan");

    await visitor.go("tournaments/1");
    expect(await visitor.download("Save its secret")).to.equal(`${SECRET}\n`);
    await visitor.go("tournaments");
    await page.getByText("Timelock relay: set").click();
    expect(await page.getByLabel("Relay URL").inputValue()).to.equal(valueAt("timelock-relays"));
  });
});
