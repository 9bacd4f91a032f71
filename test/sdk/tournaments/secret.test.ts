import { expect } from "chai";
import { dataLength, getBytes, hexlify, id as hashText } from "ethers";
import { defaultChainInfo } from "tlock-js";
import { createTimelockEncrypter } from "tlock-js/drand/timelock-encrypter.js";
import { QUICKNET, timelockWarnings } from "../../../src/entries/sdk";
import { parsePrizeShares } from "../../../src/modes/tournaments/sdk/create";
import { sealDeck, unsealWithBeacon } from "../../../src/modes/tournaments/sdk/envelope";
import { secretOfText, secretToText } from "../../../src/modes/tournaments/sdk/secret";
import { timelock, unlock, unlockRound, unlockTime } from "../../../src/modes/tournaments/sdk/timelock";
import { signTimelockRound, TEST_TIMELOCK } from "../../support/timelock";

const SIGNATURE = hashText("signature");
const beacon = (round: number) => ({ round, signature: signTimelockRound(round) });
const deckOf = (size: number) => ({ pepemonId: 16_383, actionIds: Array.from({ length: size }, (_, i) => i + 1) });

describe("an entry's secret", () => {
  it("comes out of its envelope only with its round's beacon, and the envelope is as long for any deck", async () => {
    for (const deck of [deckOf(40), deckOf(60)]) {
      const { secret, envelope } = await sealDeck(deck, SIGNATURE, (key) => timelock(TEST_TIMELOCK, 7, key));
      expect(dataLength(envelope)).to.equal(259);
      expect(await unsealWithBeacon(beacon(7), getBytes(envelope))).to.deep.equal({ ...deck, salt: secret.salt });
      expect(await unsealWithBeacon(beacon(6), getBytes(envelope))).to.equal(undefined);
      expect(await unsealWithBeacon(beacon(7), getBytes(envelope).subarray(0, 200))).to.equal(undefined);
    }
  });

  it("has a salt and a cipher of its own in each attempt with one signature", async () => {
    const [first, second] = [await sealDeck(deckOf(40), SIGNATURE), await sealDeck(deckOf(40), SIGNATURE)];
    expect(first.secret.salt).not.to.equal(second.secret.salt);
    expect(first.envelope.slice(-32)).not.to.equal(second.envelope.slice(-32));
  });

  it("is read as people paste it, and refused if a part is missing", () => {
    const secret = { ...deckOf(40), salt: hashText("salt") };
    const text = secretToText(secret);
    for (const pasted of [text.toUpperCase(), ` "${text}"\r\n`, text.slice(2), text.replace(/.{72}/g, "$&\n")]) {
      expect(secretOfText(pasted)).to.deep.equal(secret);
    }
    expect(() => secretOfText(text.slice(0, -3))).to.throw("is a part missing?");
  });
});

describe("the timelock", () => {
  it("names quicknet as drand's library does, and warns of any other network", () => {
    const { public_key: key, genesis_time: genesisTime, period: periodSeconds } = defaultChainInfo;
    expect(QUICKNET).to.deep.equal({ publicKey: `0x${key}`, genesisTime, periodSeconds });
    expect([timelockWarnings(QUICKNET).length, timelockWarnings(TEST_TIMELOCK).length]).to.deep.equal([0, 1]);
  });

  it("takes the first round that is a whole margin after entry closes", () => {
    const terms = { ...QUICKNET, marginSeconds: 900 };
    const closings = [0, 1, 2, 3].map((second) => QUICKNET.genesisTime + 3000 + second);
    expect(closings.map((closesAt) => unlockTime(terms, closesAt) - closesAt)).to.deep.equal([900, 902, 901, 900]);
    expect(unlockRound(terms, closings[0])).to.equal(1301);
  });

  it("opens a key that drand's library has locked to a round of quicknet's scheme", async () => {
    const key = getBytes(hashText("key")).slice(0, 16);
    const info = { ...defaultChainInfo, public_key: TEST_TIMELOCK.publicKey.slice(2) };
    const [{ body }] = await createTimelockEncrypter({ chain: () => ({ info: async () => info }) } as never, 7)(key);
    expect(hexlify(await unlock(beacon(7), body))).to.equal(hexlify(key));
  });
});

describe("prize shares as people type them", () => {
  it("are read with any separator, and refused if they are no percentages", () => {
    for (const text of ["62.5,30,7.5", " 62.5 % / 30% / 7.50% ", "62.5; 30; 7.5"]) {
      expect(parsePrizeShares(text)).to.deep.equal([6250, 3000, 750]);
    }
    for (const text of ["", "half", "33.333,66.667", "-10,110"])
      expect(() => parsePrizeShares(text)).to.throw("percentages");
  });
});
