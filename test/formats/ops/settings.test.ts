import { expect } from "chai";
import { ZeroAddress } from "ethers";
import fc from "fast-check";
import { showTime } from "../../../src/core/formats/display";
import { unixTimeOf } from "../../../src/core/formats/terms";
import { drawPrize, InputError } from "../../../src/entries/engine";
import { SHIPPED_NETWORKS, shippedSettings } from "../../../src/entries/ops";
import { readFormat, settingsFormat } from "../../../src/entries/sdk";
import { DRAND_WAIT_SECONDS } from "../../support/drand";
import { propertyRuns } from "../../support/effort";

const ADDRESS = "0x70997970C51812dc3A010C7d01b50e0d17dc79C8";

/** The Sepolia settings as text, with one field set or, for undefined, removed. */
function withField(path: string, value: unknown): string {
  const settings = shippedSettings("sepolia");
  const steps = path.split(".");
  const parent = steps
    .slice(0, -1)
    .reduce((object, step) => object[step] as never, settings as Record<string, unknown>);
  parent[steps[steps.length - 1]] = value;
  return JSON.stringify(settings, null, 2);
}

const read = (content: string | Uint8Array) => readFormat(settingsFormat, content);

describe("settings", () => {
  it("ship for four networks", () => {
    const chains = SHIPPED_NETWORKS.map(shippedSettings).map(({ network, chainId }) => [network, chainId]);
    expect(Object.fromEntries(chains)).to.deep.equal({
      local: 31_337,
      sepolia: 11_155_111,
      hoodi: 560_048,
      "base-sepolia": 84_532,
    });
  });

  it("carry what a wallet needs to add each testnet, and make no page contact its RPC unasked", () => {
    for (const { chain, publicRpc } of (["sepolia", "hoodi", "base-sepolia"] as const).map(shippedSettings)) {
      expect(chain).to.include.keys("name", "currency", "explorer", "rpc");
      expect(publicRpc).to.equal(undefined);
    }
  });

  it("give Pepemon drand on each testnet, with several relays and no longer a wait than the lottery's", () => {
    for (const { entropy, sources, relays } of (["sepolia", "hoodi", "base-sepolia"] as const).map(shippedSettings)) {
      if (entropy.kind !== "blockHash" || sources?.pepemon?.kind !== "drand") return expect.fail("other sources");
      expect(sources.pepemon.leadSeconds).to.be.at.most(entropy.delayBlocks * entropy.blockSeconds);
      expect(sources.pepemon).to.include({ waitSeconds: DRAND_WAIT_SECONDS }).and.not.to.have.property("network");
      expect([relays?.beacons?.length, relays?.timelock?.length]).to.deep.equal([3, 3]);
    }
  });

  it("leave half the treasury after 300 draws and their keepers' rewards", () => {
    for (const { dailyPrizeBps, rewardBps } of SHIPPED_NETWORKS.map((name) => shippedSettings(name).demmortal)) {
      const first = 10n ** 18n;
      let treasury = first;
      for (let period = 0; period < 300; period++) {
        const prize = drawPrize(treasury, dailyPrizeBps, period);
        treasury -= prize + (2n * prize * BigInt(rewardBps)) / 10_000n;
      }
      expect(treasury).to.be.at.least(first / 2n);
    }
  });

  it("take a time as Fairdeck prints it, and as a Unix time", () => {
    const seconds = Date.UTC(2027, 2, 1, 18) / 1000;
    for (const time of [
      showTime(seconds),
      "2027-03-01 18:00 UTC",
      "2027-03-01 19:00 GMT+01:00",
      seconds,
      String(seconds),
    ]) {
      expect(
        unixTimeOf(read(withField("demmortal.firstDrawAt", time)).demmortal?.firstDrawAt ?? ""),
        String(time),
      ).to.equal(seconds);
    }
  });

  it("take a time's zone with or without its colon", () => {
    for (const time of ["2027-03-01T18:00+0530", "2027-03-01 18:00 +05:30"]) {
      expect(read(withField("demmortal.firstDrawAt", time)).demmortal?.firstDrawAt).to.equal("2027-03-01T18:00+05:30");
    }
  });

  it("read the same however they were saved", () => {
    const text = withField("owner", ` ${ADDRESS.toLowerCase()} `);
    const expected = { ...shippedSettings("sepolia"), owner: ADDRESS };
    for (const saved of [
      text,
      `\uFEFF\n\n${text.replaceAll("\n", " \r\n")}`,
      Buffer.from(`\uFEFF${text}`, "utf16le"),
    ]) {
      expect(read(saved)).to.deep.equal(expected);
    }
  });

  const refusals: [string, unknown, string][] = [
    ["version", 4, "version is 4, but this Fairdeck reads up to 3"],
    ["entropy.blockSeconds", 0.0005, "entropy.blockSeconds must be at least 0.001"],
    ["entropy.blockSeconds", 0.2001, "entropy.blockSeconds must be whole milliseconds"],
    ["chain.explorer", "javascript:alert(1)", "chain.explorer must be an http or https URL"],
    ["demmortal.prize", "1", 'demmortal has an unknown field "prize"'],
    ["demmortal.price", 0.1, "demmortal.price must be in quotes"],
    ["demmortal.price", "1e18", "demmortal.price must be a decimal amount"],
    ["demmortal.price", "0.0000000000000000001", "demmortal.price must have at most 18 decimal places"],
    ["demmortal.price", "10000000000000000", "demmortal.price must have at most 10 digits before the point"],
    ["demmortal.dailyPrizeBps", 1251, "demmortal.dailyPrizeBps must be at most 1250, not 1251"],
    ["pepemon.packPrice.coin", "0.0", "pepemon.packPrice.coin must be more than 0"],
    ["pepemon.packOddsBps.epic", 701, "pepemon.packOddsBps must add up to 10000"],
    ["pepemon.ppdex", ADDRESS, "pepemon must have either ppdex"],
    ["pepemon.faucet", undefined, "pepemon must have either ppdex"],
    ["owner", ADDRESS.replace("C5", "c5"), "owner has a bad checksum"],
    ["owner", ZeroAddress, "owner must not be the zero address"],
    ["entropy.kind", "oracle", 'entropy.kind must be "blockHash" or "drand"'],
    ["entropy", { kind: "drand", leadSeconds: 60, waitSeconds: 60 }, "entropy.waitSeconds must be at least 86400"],
  ];
  for (const [path, value, message] of refusals) {
    it(`refuse ${path} = ${JSON.stringify(value)}`, () => {
      expect(() => read(withField(path, value))).to.throw(InputError, message);
    });
  }

  it("take any value in any field, or refuse it in one line", () => {
    const paths = [...refusals.map(([path]) => path), "chainId", "publicRpc", "pepemon", "pepemon.packOddsBps"];
    const property = fc.property(fc.constantFrom(...paths), fc.jsonValue(), (path, value) => {
      try {
        return read(withField(path, value)).format === "fairdeck-settings";
      } catch (error) {
        return error instanceof InputError && !error.message.includes("\n");
      }
    });
    fc.assert(property, { seed: 5, numRuns: propertyRuns(300, 30_000) });
  });
});
