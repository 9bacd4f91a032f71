import { expect } from "chai";
import { ALLOWLISTS_HEADER } from "../../src/core/formats/allowlists";
import { readHeader } from "../../src/core/sdk/blocks";
import { signerOf } from "../../src/core/sdk/connection";
import { FORMATS } from "../../src/entries/engine";
import { buildAllowlist, deploy, shippedSettings } from "../../src/entries/ops";
import * as sdk from "../../src/entries/sdk";
import { arriveWithWallet, chain, startEachFrom } from "./support/stage";

const NAME = "<b>Night</b> Market of the Seven Lantern-Makers and Their Guests";
const HOUR = 3600;

describe("an operator's own collection", () => {
  startEachFrom();

  it("shows its name, says when a visitor may mint, and mints with their proof", async () => {
    const { timestamp } = await readHeader(chain.reader, "latest");
    const after = (hours: number) => new Date((timestamp + hours * HOUR) * 1000).toISOString();
    const list = buildAllowlist([chain.address("visitor"), chain.address("rival")]);
    const local = shippedSettings("local");
    const demmortal = {
      ...local.demmortal,
      name: NAME,
      supply: 10,
      colours: { frame: "#7fd4c1", ground: "#10222b" },
      reserve: { cards: 2, to: chain.address("operator") },
      saleSeconds: undefined,
      phases: [
        { start: after(1), end: after(2), price: "0.005", maxPerWallet: 2, allowlist: list.nodes[0] },
        { start: after(3), end: after(4), maxPerWallet: 5 },
      ],
    };
    const settings = { ...local, publicRpc: chain.url, demmortal, pepemon: undefined };
    const record = await deploy({
      settings,
      rpc: chain.url,
      signer: signerOf(chain.as("operator")),
      pollingMs: 20,
    });
    const published = { ...ALLOWLISTS_HEADER, lists: [list] };

    const { visitor } = await arriveWithWallet("cards", record);
    await visitor.sees(NAME, visitor.page.getByRole("navigation", { name: "Games" }));
    await visitor.sees("2 of 10");
    await visitor.sees("depends on an allowlist that is not at hand");
    await visitor.choose("Load the operator's allowlists", "lists.json", JSON.stringify(published));
    await visitor.sees("it may mint up to 2 cards at 0.005 ETH each in phase 1");

    await visitor.page.route("**/deployment.allowlists.json", (request) => request.fulfill({ json: published }));
    await visitor.page.reload();
    await chain.skipTo(timestamp + HOUR);
    await visitor.type("Cards, up to 2", "2");
    await visitor.inspect("phases");
    expect(await visitor.send("Mint for 0.01 ETH")).to.equal("You minted 2 cards for 0.01 ETH.");
    await visitor.sees(/has had its 2 cards of phase 1; it may mint up to 5 cards at 0.01 ETH each in phase 2/);

    await visitor.go("draws");
    await visitor.page.getByRole("heading", { name: NAME }).waitFor();
  });

  it("offers its own card set's starters and format in practice, in the builder and to the coach", async () => {
    const own = (name: string) => `Ice ${name}`.slice(0, 20).trim();
    const [{ pepemon, cards }] = FORMATS.standard.starters;
    const starter = {
      name: "Glacier",
      description: "Cold.",
      pepemon: own(pepemon),
      cards: cards.map(({ name, count }) => ({ name: own(name), count })),
    };
    const set = {
      designs: FORMATS.standard.designs.map((design) => ({ ...design, name: own(design.name) })),
      starters: [starter],
    };
    const terms = { ...shippedSettings("local").pepemon, cardSets: undefined, set } as sdk.NetworkSettings["pepemon"];
    const { reader } = await chain.deployWith({ demmortal: undefined, pepemon: terms });

    const { visitor } = await arriveWithWallet("practice", reader.deployment);
    const foes = visitor.region("The foe").getByRole("radio");
    await foes.and(visitor.page.getByLabel("Glacier")).waitFor({ state: "attached" });
    expect(await foes.count()).to.equal(1);
    await visitor.press("Fight!");
    await visitor.sees("Glacier", visitor.page.locator(".replay"));

    await visitor.go("builder");
    await visitor.page.getByLabel("Start over from").selectOption("Glacier");
    await visitor.page.getByRole("meter", { name: "Against Glacier" }).waitFor();
    await visitor.press("Ask the coach");
    await visitor.sees("wins against the starter decks", visitor.page.getByRole("group", { name: "Matchups" }));

    await visitor.choose("Import a list", "deck.txt", `${starter.pepemon}\n40 ${starter.cards[0].name}`);
    await visitor.sees("Not legal in Limited");
  });
});
