import { expect } from "chai";
import { keccak256 } from "ethers";
import { readFileSync } from "node:fs";
import { toWords } from "../../../src/core/sdk/drand/bls";
import { EVMNET, isBeaconValid } from "../../../src/entries/sdk";
import { deployDrandEntropy, pointOf } from "../../support/drand";

describe("a real beacon of evmnet", () => {
  it("is accepted for its own round and no other, by the contract and the SDK", async () => {
    const file = process.env.DRAND_BEACON_FILE;
    if (!file) throw new Error("set DRAND_BEACON_FILE, as docs/contributing.md describes");
    const { publicKey, genesisTime, periodSeconds, beacons } = JSON.parse(readFileSync(file, "utf8"));
    expect({ publicKey: `0x${publicKey}`, genesisTime, periodSeconds }).to.deep.equal(EVMNET);
    const [round, signature] = [beacons[0].round, `0x${beacons[0].signature}`];
    const entropy = await deployDrandEntropy({ ...EVMNET, publicKey: toWords(EVMNET.publicKey) });
    const early = entropy.submitBeacon(round + 1, pointOf(signature));
    await expect(early).to.be.revertedWithCustomError(entropy, "BeaconIsNotValid");
    await entropy.submitBeacon(round, pointOf(signature));
    expect(await entropy.keep(round)).to.equal(keccak256(signature));
    expect(isBeaconValid(EVMNET.publicKey, round, signature)).to.equal(true);
    expect(isBeaconValid(EVMNET.publicKey, round + 1, signature)).to.equal(false);
  });
});
