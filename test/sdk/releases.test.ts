import { expect } from "chai";
import { getBytes, hexlify, ZeroAddress } from "ethers";
import { artifacts } from "hardhat";
import { version } from "../../package.json";
import releases from "../../src/core/sdk/verify/known-releases.json";
import { checkCode, type Connection } from "../../src/entries/sdk";

/** The release of the farm's code, with the last byte of some words changed. */
async function releaseWith(changedWords: number[]): Promise<string | null> {
  const code = getBytes(artifacts.readArtifactSync("Farm").deployedBytecode);
  for (const offset of changedWords) code[offset + 31] ^= 1;
  const connection = { provider: { getCode: async () => hexlify(code) } } as unknown as Connection;
  return (await checkCode(connection, { Farm: ZeroAddress })).contracts[0].release;
}

describe("Known code", () => {
  const [copies] = releases[releases.length - 1].contracts.Farm.immutables;

  it("is recognised whatever its settings", async () => {
    expect(await releaseWith([])).to.equal(version);
    expect(await releaseWith(copies)).to.equal(version);
  });

  it("does not include code that differs in one byte", async () => {
    expect(await releaseWith([0])).to.equal(null);
  });

  it("does not include code that holds two values of one setting", async () => {
    expect(await releaseWith(copies.slice(1))).to.equal(null);
  });
});
