import { expect } from "chai";
import { sha256 } from "ethers";
import { shippedSettings } from "../../src/entries/ops";
import { BASE_URL, base64Of, disc, PNG, textOf } from "../support/images";
import { TOY_ODDS, TOY_SET } from "../support/toy-set";
import { arrive, chain, startEachFrom } from "./support/stage";

const CID = `b${"a".repeat(58)}`;
const hosted = (file: string, base = BASE_URL) => ({ url: base + file, sha256: sha256(PNG) });
const SCRIPTED = disc("green").replace("<circle", "<script>alert(1)</script><circle");
const IMAGES = {
  Flame: hosted("on-site.png"),
  Drip: hosted("at-host.png"),
  Fuel: hosted("on-ipfs.png", `ipfs://${CID}/`),
  Gust: hosted("changed.png"),
  Stick: hosted("missing.png"),
  Jewel: { svg: SCRIPTED },
};

describe("a studio's own images", () => {
  startEachFrom();

  it("are shown with the card's stats if they have their hash, and else leave the card plain", async () => {
    const designs = TOY_SET.designs.map((design) => ({ ...design, image: IMAGES[design.name as keyof typeof IMAGES] }));
    const own = await chain.deployWith({
      ...{ demmortal: undefined, league: undefined, tournaments: undefined, market: undefined },
      pepemon: {
        ...shippedSettings("local").pepemon,
        cardSets: undefined,
        set: { ...TOY_SET, designs },
        packOddsBps: TOY_ODDS,
      },
    });
    const visitor = await arrive();
    const { page, faults } = visitor;
    const served: Record<string, Buffer> = {
      [`${BASE_URL}at-host.png`]: PNG,
      [`https://ipfs.io/ipfs/${CID}/on-ipfs.png`]: PNG,
      [`${BASE_URL}changed.png`]: Buffer.concat([PNG, PNG]),
    };
    await page.route("**/deployment.json", (route) => route.fulfill({ json: own.reader.deployment }));
    await page.route("**/site/images/on-site.png", (route) => route.fulfill({ body: PNG }));
    // No request leaves this machine.
    await page.route(/^https:/, (route) => {
      const body = served[route.request().url()];
      return route.fulfill({ status: body ? 200 : 404, body, headers: { "access-control-allow-origin": "*" } });
    });

    await visitor.go("collection");
    const shown: Record<string, boolean> = {};
    for (const [name, image] of Object.entries(IMAGES)) {
      const svg = textOf(String(await page.locator(`img[alt^="${name}:"]`).first().getAttribute("src")));
      expect(svg).to.contain(`>${name}<`);
      shown[name] = svg.includes("svg" in image ? base64Of(image.svg) : "href='data:image/png");
    }
    expect(shown).to.eql({ Flame: true, Drip: true, Fuel: true, Gust: false, Stick: false, Jewel: true });
    await visitor.inspect("own-images");
    expect(new Set(faults.splice(0))).to.eql(new Set([...Object.keys(served), `${BASE_URL}missing.png`]));
  });
});
