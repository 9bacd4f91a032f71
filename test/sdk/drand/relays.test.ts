import { expect } from "chai";
import { EVMNET, evmnetWarnings, fetchBeacon, parseRelayUrls } from "../../../src/entries/sdk";
import { listenOnLoopback } from "../../support/chain";
import { type Relay, serveBeacons, signRound, TEST_NETWORK } from "../../support/drand";

describe("drand relays", () => {
  const ROUND = 1000;
  let first: Relay;
  let second: Relay;
  const search = (urls = [first.url, `${second.url}/`], timeoutMs?: number) =>
    fetchBeacon(urls, TEST_NETWORK.publicKey, ROUND, { timeoutMs });

  beforeEach(async () => void ([first, second] = [await serveBeacons(), await serveBeacons()]));
  afterEach(() => [first, second].forEach((relay) => relay.close()));

  for (const [mood, why] of [
    ["down", "it answered HTTP 503"],
    ["forging", "its signature is wrong"],
  ] as const) {
    it(`passes over a relay that is ${mood}`, async () => {
      first.mood = mood;
      const { beacon, problems } = await search();
      expect(beacon).to.deep.equal({ round: ROUND, signature: signRound(ROUND) });
      expect(problems).to.deep.equal([`${new URL(first.url).host} gave no valid beacon of round ${ROUND}: ${why}`]);
    });
  }

  for (const path of [
    `/${"04".repeat(32)}`,
    "/v2/beacons/evmnet",
    "/v2/beacons/evmnet/",
    "/v2/beacons/evmnet/rounds",
  ]) {
    it(`asks a relay at ${path} for a round, and for its newest`, async () => {
      expect((await search([first.url + path])).beacon).to.deep.equal({ round: ROUND, signature: signRound(ROUND) });
      first.newest = ROUND - 1;
      expect(await search([first.url + path])).to.include({ isUnsigned: true });
    });
  }

  it("gives up on a relay that hangs or talks rubbish", async () => {
    first.mood = "hanging";
    expect(await search([first.url], 20)).to.include({ beacon: null, isUnsigned: false });
    const rubbish = await listenOnLoopback((_, response) => response.end('{"round":1000,"signature":"zz"}'));
    expect(await search([rubbish.url])).to.include({ beacon: null, isUnsigned: false });
    rubbish.close();
  });

  it("calls a round unsigned only when every relay shows an older one as its newest", async () => {
    first.newest = second.newest = ROUND - 1;
    expect(await search()).to.deep.equal({ beacon: null, isUnsigned: true, problems: [] });
    second.mood = "down";
    expect(await search()).to.include({ isUnsigned: false });
    expect(await search([])).to.include({ isUnsigned: false });
  });

  it("reads a list of URLs", () => {
    expect(parseRelayUrls(` ${first.url}, ${second.url}\n`)).to.deep.equal([first.url, second.url]);
    expect(parseRelayUrls("")).to.deep.equal([]);
    expect(() => parseRelayUrls("relay.invalid")).to.throw("must start with http");
  });

  it("warns of a key or a clock that is not evmnet's", () => {
    expect(evmnetWarnings(EVMNET)).to.deep.equal([]);
    expect(evmnetWarnings(TEST_NETWORK).join()).to.match(/^The drand key is NOT evmnet's[^,]*$/);
    for (const change of [{ genesisTime: EVMNET.genesisTime + 1 }, { periodSeconds: 4 }]) {
      expect(evmnetWarnings({ ...EVMNET, ...change }).join()).to.match(/^The drand clock is NOT evmnet's/);
    }
  });
});
