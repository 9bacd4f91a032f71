import { bn254 } from "@noble/curves/bn254";
import { loadFixture, time } from "@nomicfoundation/hardhat-network-helpers";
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
  stopDrand,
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

  it("gives no seed for a round without a beacon, which waits for ever", async () => {
    const { entropy, round, due } = await loadFixture(withTicket);
    await time.increaseTo(due + 50 * DRAND_WAIT_SECONDS);
    expect([await entropy.status(round), await entropy.keptSeed(round)]).to.deep.equal([PENDING, ZeroHash]);
    await expect(entropy.keep(round)).to.be.revertedWithCustomError(entropy, "SeedPending").withArgs(round);
  });

  it("lets a round expire only when a notice has stood for the whole wait", async () => {
    const { entropy, round } = await loadFixture(withTicket);
    const endsAt = (await time.latest()) + 1 + DRAND_WAIT_SECONDS;
    await expect(entropy.postNotice()).to.emit(entropy, "NoticePosted").withArgs(endsAt);
    await expect(entropy.postNotice()).to.be.revertedWithCustomError(entropy, "NoticeAlreadyPosted");
    await time.increaseTo(endsAt);
    expect(await entropy.status(round)).to.equal(PENDING);
    await time.increase(1);
    expect(await entropy.status(round)).to.equal(EXPIRED);
    await expect(entropy.keep(round)).to.be.revertedWithCustomError(entropy, "SeedExpired").withArgs(round);
  });

  it("has a notice cancelled by the first beacon that is due after it, and by none before", async () => {
    const { entropy, round, due } = await loadFixture(withTicket);
    await time.setNextBlockTimestamp(due);
    await entropy.postNotice();
    await expect(entropy.submitBeacon(round, pointOf(signRound(round)))).not.to.emit(entropy, "NoticeCancelled");
    await expect(entropy.submitBeacon(round + 1, pointOf(signRound(round + 1)))).to.emit(entropy, "NoticeCancelled");
    await time.increase(2 * DRAND_WAIT_SECONDS);
    expect([await entropy.noticeTime(), await entropy.status(round + 2)]).to.deep.equal([0n, PENDING]);
  });

  it("keeps an expired round expired when drand comes back, and then gives new tickets their seeds", async () => {
    const { entropy, round, signature, due } = await loadFixture(withTicket);
    await entropy.submitBeacon(round - 1, pointOf(signRound(round - 1)));
    await time.increaseTo(due + 60);
    await stopDrand(entropy);
    const refusal = () =>
      expect(entropy.submitBeacon(round, pointOf(signature))).to.be.revertedWithCustomError(entropy, "SeedExpired");
    await refusal();

    const takenMeanwhile = Number(await entropy.nextTicket());
    await entropy.submitBeacon(takenMeanwhile, pointOf(signRound(takenMeanwhile)));
    await refusal();
    await time.increase(TEST_NETWORK.periodSeconds);
    const fresh = Number(await entropy.nextTicket());
    const statuses = () => Promise.all([round - 1, round, takenMeanwhile, fresh].map((one) => entropy.status(one)));
    expect(await statuses()).to.deep.equal([READY, EXPIRED, EXPIRED, PENDING]);
    await entropy.submitBeacon(fresh, pointOf(signRound(fresh)));
    expect(await statuses()).to.deep.equal([READY, EXPIRED, EXPIRED, READY]);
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
    const others: [bigint, bigint][] = [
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
