import { loadFixture, time } from "@nomicfoundation/hardhat-network-helpers";
import { bn254 } from "@noble/curves/bn254";
import { expect } from "chai";
import { keccak256, ZeroHash } from "ethers";
import { fromWords, toWords } from "../../../src/core/sdk/drand/bls";
import { drandRoundTime, isBeaconValid } from "../../../src/entries/sdk";
import {
  deployDrandEntropy,
  DRAND_LEAD_SECONDS,
  DRAND_WAIT_SECONDS,
  pointOf,
  signRound,
  TEST_NETWORK,
} from "../../support/drand";
import { propertyRuns } from "../../support/effort";
import { seeded } from "../../support/seeded";

const [PENDING, READY, EXPIRED] = [0n, 1n, 2n];

async function withTicket() {
  const entropy = await deployDrandEntropy();
  const round = Number(await entropy.nextTicket());
  return { entropy, round, signature: signRound(round), due: drandRoundTime(TEST_NETWORK, round) };
}

describe("DrandEntropy", () => {
  it("commits to the first round that lies the lead time ahead, at every second of a period", async () => {
    const { entropy } = await loadFixture(withTicket);
    for (let second = 0; second < 2 * TEST_NETWORK.periodSeconds; second++) {
      const now = await time.increase(1);
      const round = Number(await entropy.nextTicket());
      expect(await entropy.expectedTime(round)).to.equal(drandRoundTime(TEST_NETWORK, round));
      expect(drandRoundTime(TEST_NETWORK, round) - now).to.be.within(
        DRAND_LEAD_SECONDS,
        DRAND_LEAD_SECONDS + TEST_NETWORK.periodSeconds - 1,
      );
    }
  });

  it("gives no seed for a round without a beacon, before its wait ends or after", async () => {
    const { entropy, round, due } = await loadFixture(withTicket);
    await time.increaseTo(due + DRAND_WAIT_SECONDS);
    expect(await entropy.status(round)).to.equal(PENDING);
    await expect(entropy.keep(round)).to.be.revertedWithCustomError(entropy, "SeedPending").withArgs(round);
    await time.increase(1);
    expect(await entropy.status(round)).to.equal(EXPIRED);
    await expect(entropy.keep(round)).to.be.revertedWithCustomError(entropy, "SeedExpired").withArgs(round);
    expect(await entropy.keptSeed(round)).to.equal(ZeroHash);
  });

  it("stores a valid signature, whose hash is the seed for good", async () => {
    const { entropy, round, signature, due } = await loadFixture(withTicket);
    await expect(entropy.submitBeacon(round, pointOf(signature)))
      .to.emit(entropy, "SeedKept")
      .withArgs(round, keccak256(signature));
    await expect(entropy.submitBeacon(round, pointOf(signRound(round + 1)))).not.to.emit(entropy, "SeedKept");
    await time.increaseTo(due + 2 * DRAND_WAIT_SECONDS);
    expect(await entropy.status(round)).to.equal(READY);
    expect(await entropy.keep(round)).to.equal(keccak256(signature));
    expect(fromWords([...(await entropy.signatureOf(round))])).to.equal(signature);
  });

  it("takes a beacon long after the wait", async () => {
    const { entropy, round, signature, due } = await loadFixture(withTicket);
    await time.increaseTo(due + 50 * DRAND_WAIT_SECONDS);
    await entropy.submitBeacon(round, pointOf(signature));
    expect(await entropy.keep(round)).to.equal(keccak256(signature));
  });

  it("refuses every other signature, as the verifier does", async () => {
    const { entropy, round, signature } = await loadFixture(withTicket);
    const [x, y] = pointOf(signature);
    const prime = bn254.fields.Fp.ORDER;
    const others: Point[] = [
      pointOf(signRound(round + 1)),
      pointOf(signRound(round, 7n)),
      [x, prime - y],
      [x + prime, y],
      [x, y + prime],
      [x, y + 1n],
      [0n, 0n],
    ];
    for (const point of others) {
      await expect(entropy.submitBeacon(round, point, { gasLimit: 300_000 }))
        .to.be.revertedWithCustomError(entropy, "BeaconIsNotValid")
        .withArgs(round);
      expect(isBeaconValid(TEST_NETWORK.publicKey, round, fromWords(point))).to.equal(false);
    }
    await expect(entropy.submitBeacon(0, pointOf(signRound(0)))).to.be.revertedWithCustomError(entropy, "RoundIsZero");
  });

  it("maps rounds to the same points as the verifier", async () => {
    const { entropy } = await loadFixture(withTicket);
    const random = seeded("drand rounds");
    for (let run = 0; run < propertyRuns(20, 500); run++) {
      const round = random.int(1, 2 ** 40);
      await expect(entropy.submitBeacon(round, pointOf(signRound(round)))).to.emit(entropy, "SeedKept");
    }
  });

  it("shows its terms, and refuses unsafe ones", async () => {
    const { entropy } = await loadFixture(withTicket);
    const { publicKey, genesisTime, periodSeconds } = TEST_NETWORK;
    expect(await entropy.terms()).to.deep.equal([
      toWords(publicKey),
      genesisTime,
      periodSeconds,
      DRAND_LEAD_SECONDS,
      DRAND_WAIT_SECONDS,
    ]);
    const refusals = {
      PublicKeyIsNotOnTheCurve: { publicKey: [0n, 0n, 0n, 0n] },
      GenesisIsInTheFuture: { genesisTime: (await time.latest()) + 1000 },
      BeaconPeriodIsZero: { periodSeconds: 0 },
      LeadIsShorterThanOneRound: { leadSeconds: 2 },
      WaitIsTooShort: { waitSeconds: 86_399 },
    };
    for (const [error, change] of Object.entries(refusals)) {
      await expect(deployDrandEntropy(change)).to.be.revertedWithCustomError(entropy, error);
    }
  });
});
