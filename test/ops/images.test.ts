import { expect } from "chai";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { IDemmortalRenderer__factory } from "../../src/core/sdk/generated";
import { GUILDS } from "../../src/entries/engine";
import { shippedSettings } from "../../src/entries/ops";
import * as sdk from "../../src/entries/sdk";
import { fairdeck } from "../support/cli";
import { LONG_TIMEOUT_MS } from "../support/effort";
import { BASE_URL, base64Of, disc, folderWith, PNG, textOf } from "../support/images";
import { troubleSends } from "../support/public-rpc";
import { demmortalOnly, openStage, type Stage } from "../support/stage";
import { TOY_ODDS, TOY_SET } from "../support/toy-set";

const HEADER = { format: "fairdeck-card-set", version: 2 };
const laterSet = (images: object, image: string) => ({
  ...HEADER,
  images,
  designs: [{ ...TOY_SET.designs[0], name: "Ash", image }],
});

function writeStudio(): string {
  const { demmortal, pepemon, ...local } = shippedSettings("local");
  const guilds = Object.fromEntries(GUILDS.map((guild) => [guild, "guild.svg"]));
  return folderWith({
    "settings.json": {
      ...local,
      ...{ league: undefined, tournaments: undefined, market: undefined, publicRpc: "https://rpc.example" },
      demmortal: { ...demmortal, images: { folder: "sets/art", guilds } },
      pepemon: {
        ...pepemon,
        cardSets: undefined,
        set: "sets/first.json",
        packOddsBps: TOY_ODDS,
        creature: { one: "Sprite", many: "Sprites" },
      },
    },
    "sets/first.json": {
      ...HEADER,
      ...TOY_SET,
      images: { folder: "art", baseUrl: BASE_URL },
      designs: TOY_SET.designs.map((design) => ({ ...design, image: "red.png" })),
    },
    "sets/art/red.png": PNG,
    "sets/art/guild.svg": disc("green"),
    "later.json": laterSet({}, "ash.svg"),
    "changed.json": laterSet({ folder: "sets/art" }, "guild.svg"),
    "ash.svg": disc("grey"),
  });
}

describe("a game with its own images", function () {
  this.timeout(LONG_TIMEOUT_MS);

  let stage: Stage;
  let folder: string;
  let connection: sdk.Connection;
  const at = (name: string) => path.join(folder, name);
  const run = (...args: string[]) => fairdeck(args, { env: { ...stage.env(0), FAIRDECK_DEPLOYMENT: at("game.json") } });
  async function succeed(...args: string[]): Promise<string> {
    const { exitCode, stdout, stderr } = await run(...args);
    expect(exitCode, stderr).to.equal(0);
    return stdout;
  }
  const metadataOf = async (designId: number) =>
    JSON.parse(textOf(await sdk.pepemonCardsContract(connection).designURI(designId)));

  before(async () => {
    [stage, folder] = [await openStage(), writeStudio()];
    await succeed("deploy", at("settings.json"), "--out", at("game.json"), "--yes");
    connection = await stage.connect(sdk.readFormat(sdk.deploymentFormat, readFileSync(at("game.json"))), 0);
  });
  after(() => stage.close());

  it("deploys none of Fairdeck's art, never says Pepemon, and verifies", async () => {
    const { status, notes, code, powers } = await sdk.verifyDeployment(connection);
    expect([status, notes]).to.eql(["match", []]);
    expect(code.contracts.filter(({ name }) => name === "Artwork")).to.have.length(2);
    expect(powers.filter((power) => power.includes("can give an image, once"))).to.have.length(2);
    expect(readFileSync(at("game.journal.json"), "utf8")).not.to.match(/Illustrator|#(Branded)?\w{7,9}Renderer/);
    const card = await metadataOf(1);
    expect(card.image).to.equal(`${BASE_URL}red.png`);
    expect(card.attributes).to.deep.include({ trait_type: "Kind", value: "Sprite" });
    const collection = textOf(await sdk.pepemonCardsContract(connection).contractURI());
    expect(JSON.stringify(card) + textOf(card.image_frame) + collection).not.to.contain("Pepemon");
  });

  it("takes a later set's images once, also through a Safe batch, and never another", async () => {
    const draft = await succeed("catalogue", "add", at("later.json"), "--safe", stage.anvil.account(0).address);
    expect(draft).to.match(/1\. Adding images[^]*2\. Adding designs/);
    await succeed("catalogue", "add", at("later.json"), "--yes");
    expect(textOf((await metadataOf(7)).image)).to.contain(base64Of(disc("grey")));
    const sent = await stage.nonceOf(0);
    await succeed("catalogue", "add", at("later.json"), "--yes");
    expect((await run("catalogue", "add", at("changed.json"), "--yes")).stderr).to.contain("has another image or URL");
    expect(await stage.nonceOf(0)).to.equal(sent);
  });

  it("gives a drop its image, and the site every hosted file that can run no script", async () => {
    await succeed("lottery", "drop", "open", "Lyre", "--image", at("ash.svg"), "--base-url", BASE_URL, "--yes");
    const renderer = IDemmortalRenderer__factory.connect(String(connection.deployment.demmortal?.renderer), stage.node);
    expect(JSON.parse(textOf(await renderer.pieceURI(1, "Lyre", 1))).image).to.equal(`${BASE_URL}ash.svg`);
    const namesake = path.join(folderWith({ "ash.svg": disc("blue") }), "ash.svg");
    const refused = await run("lottery", "drop", "open", "Harp", "--image", namesake, "--base-url", BASE_URL, "--yes");
    expect(refused.stderr).to.contain("is another image, which earlier cards use");

    expect(await succeed("site", "--out", at("site"))).to.contain("It has 2 images");
    expect(readFileSync(at("site/images/red.png"))).to.eql(PNG);
    expect(readFileSync(at("site/_headers"), "utf8")).to.match(/\/images\/\*[^]*sandbox/);
    writeFileSync(at("game.images/ash.svg"), disc('red" onload="1'));
    expect((await run("site", "--out", at("site"))).stderr).to.contain('the attribute "onload"');
  });

  it("takes an expansion's hosted image, and keeps its file though the run is stopped", async () => {
    const later = { ...laterSet({ baseUrl: BASE_URL }, "elm.png"), format: "fairdeck-expansion", version: 1 };
    const designs = [{ ...later.designs[0], name: "Elm" }];
    const files = { "elm.json": { ...later, name: "Elms", basedOn: "Open", designs }, "elm.png": PNG };
    const expand = ["expand", path.join(folderWith(files), "elm.json"), "--yes"];
    stage.rpc.trouble = troubleSends(undefined, { error: "insufficient funds" });
    expect((await run(...expand)).stderr)
      .to.contain(`Elm: ${BASE_URL}elm.png`)
      .and.contain("Done before that: Adding images");
    expect((await run(...expand)).stderr).to.contain(`Host 1 image, unchanged, under ${BASE_URL}`);
    const { image } = await metadataOf((await sdk.readCatalogue(connection)).length);
    expect([image, readFileSync(at("game.images/elm.png"))]).to.eql([`${BASE_URL}elm.png`, PNG]);
  });

  it("is drawn by preview, with a later set, on a page that replaces no other file", async () => {
    const { pictures } = JSON.parse(
      await succeed("preview", at("settings.json"), "--set", at("later.json"), "--out", at("cards.html"), "--json"),
    );
    expect(pictures).to.include.members([...TOY_SET.designs.map(({ name }) => name), "Ash", "Smith, Talent", "God"]);
    const drawn = [...readFileSync(at("cards.html"), "utf8").matchAll(/src="([^"]+)"/g)].map(([, uri]) => textOf(uri));
    const showing = (image: string | Buffer) => drawn.filter((svg) => svg.includes(base64Of(image))).length;
    expect([PNG, disc("green"), disc("grey")].map(showing)).to.eql([6, 11, 1]);
    expect((await run("preview", "local", "--out", at("later.json"))).stderr).to.contain("is not a preview");
  });

  it("keeps Fairdeck's art for the guilds that have none, and cannot be added to a game without images", async () => {
    const { demmortal } = demmortalOnly();
    const images = { guilds: { smith: { svg: disc("green") } } };
    const partly = await stage.connect(
      await stage.deploy(demmortalOnly({ demmortal: demmortal && { ...demmortal, images } })),
      0,
    );
    const { code, notes } = await sdk.verifyDeployment(partly);
    expect([notes, code.contracts.some(({ name }) => name === "DemmortalIllustrator")]).to.eql([[], true]);
    const without = await stage.connect(await stage.deploy(demmortalOnly()), 0);
    await expect(sdk.openCraftDrop(without, "Lyre", { svg: disc("red") })).to.be.rejectedWith("cannot take images");
  });
});
