import { expect } from "chai";
import { getBytes, hexlify, id as hashText } from "ethers";
import { defaultChainInfo, timelockDecrypt } from "tlock-js";
import { QUICKNET, timelockWarnings } from "../../../src/entries/sdk";
import { parsePrizeShares } from "../../../src/modes/tournaments/sdk/create";
import {
  lockedKeyIn,
  newSecret,
  sealEnvelope,
  secretOfText,
  secretToText,
  unsealEnvelope,
} from "../../../src/modes/tournaments/sdk/secret";
import { timelock, unlock, unlockRound, unlockTime } from "../../../src/modes/tournaments/sdk/timelock";
import { signTimelockRound, TEST_TIMELOCK } from "../../support/timelock";

const KEY = hashText("key");
const deckOf = (size: number) =>
  newSecret({ pepemonId: 2 ** 32 - 1, actionIds: Array.from({ length: size }, (_, i) => size - i) });

describe("an entry's secret", () => {
  it("comes out of its envelope only with the key, and the envelope is as long for any deck", () => {
    const [small, large] = [deckOf(40), deckOf(60)];
    const [first, second] = [small, large].map((secret) => getBytes(sealEnvelope(secret, KEY, Uint8Array.of(1, 2))));
    expect([first.length, second.length]).to.deep.equal([319, 319]);
    expect([unsealEnvelope(first, KEY), unsealEnvelope(second, KEY)]).to.deep.equal([small, large]);
    expect([...lockedKeyIn(first)]).to.deep.equal([1, 2]);
    expect(unsealEnvelope(first, hashText("other"))).to.equal(undefined);
    expect(unsealEnvelope(first.subarray(0, 100), KEY)).to.equal(undefined);
  });

  it("is read as people paste it, and refused if a part is missing", () => {
    const secret = deckOf(40);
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

  it("opens with its round's beacon alone, silently, and in the library's own decrypter too", async () => {
    const beacon = (round: number) => ({ round, signature: signTimelockRound(round) });
    const file = await timelock(TEST_TIMELOCK, 7, getBytes(KEY));
    const info = { ...defaultChainInfo, public_key: TEST_TIMELOCK.publicKey.slice(2) };
    const client = {
      options: { disableBeaconVerification: true },
      chain: () => ({ info: async () => info }),
      get: async () => ({ round: 7, signature: beacon(7).signature.slice(2) }),
    };
    const [printed, { log }] = [[] as unknown[], console];
    Object.assign(console, { log: (line: unknown) => printed.push(line) });
    try {
      expect(await unlock(beacon(7), file)).to.equal(KEY);
      await expect(unlock(beacon(6), file)).to.be.rejected;
      expect(printed).to.deep.equal([]);
      expect(hexlify(await timelockDecrypt(String.fromCharCode(...file), client as never))).to.equal(KEY);
    } finally {
      Object.assign(console, { log });
    }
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
