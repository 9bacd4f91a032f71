import { ethers } from "hardhat";
import { deployBattleEngine } from "../../support/contracts";
import { deployDrandEntropy } from "../../support/drand";
import { SHOP_TERMS } from "../../support/economy";
import { deployEntropy } from "../../support/entropy";
import { ARENA_TERMS, deployPepemonWith } from "../../support/pepemon";
import { expectRevertAmong } from "../../support/reverts";

const YEAR = 365 * 86_400;
const ELEVEN_DIGITS = 10n ** 28n;

describe("the constructors and one-time setters of Pepemon and of chance", () => {
  it("refuse what the settings refuse, and take the settings' limits", async () => {
    const { owner, decks, catalogue, ppdex, parts } = await deployPepemonWith({});
    const entropy = await deployEntropy();
    const engine = await deployBattleEngine();
    const create = (name: string, ...args: unknown[]) => ethers.deployContract(name, args);
    const arena = (terms: object, wiring: unknown[] = [decks, entropy]) =>
      create("Arena", ...wiring, { ...ARENA_TERMS, ...terms }, engine);
    const cards = (royaltyBps: number) =>
      ethers.deployContract("PepemonCards", [owner, catalogue, catalogue, owner, royaltyBps, "Cards", "CARD"]);
    const shop = (terms: object, changes = {}) =>
      create("Shop", owner, { ...parts, ...changes }, { ...SHOP_TERMS, ...terms }, 1);
    const house = await create("HouseDecks", await create("Formats", decks));

    const refused: Record<string, (() => Promise<unknown>)[]> = {
      NotAContract: [
        () => arena({}, [owner, entropy]),
        () => arena({}, [decks, owner]),
        () => create("League", house, owner, 1, 0, engine, house),
        () => create("League", house, entropy, 1, 0, owner, house),
        () => create("League", house, entropy, 1, 0, engine, owner),
        () => create("Earnings", owner, 1, 1),
        async () => (await cards(1000)).setShop(owner),
      ],
      TermOutOfRange: [
        () => arena({ challengeSeconds: YEAR + 1 }),
        () => arena({ challengeSeconds: 0 }),
        () => create("League", house, entropy, ELEVEN_DIGITS, 0, engine, house),
        () => create("League", house, entropy, 1, 2, engine, house),
        () => create("Shop", owner, parts, SHOP_TERMS, ELEVEN_DIGITS),
        () => create("Earnings", ppdex, ELEVEN_DIGITS, 1),
        () => create("Earnings", ppdex, 1, ELEVEN_DIGITS),
        () => create("TestPPDEX", 1, YEAR + 1, "Token", "T"),
        () => create("BlockHashEntropy", 100_001, 1),
        () => create("BlockHashEntropy", 1, 0),
        () => create("BlockHashEntropy", 1, 600_001),
        () => deployDrandEntropy({ periodSeconds: 601, leadSeconds: 601 }),
        () => deployDrandEntropy({ periodSeconds: 1, leadSeconds: 2 }),
        () => deployDrandEntropy({ leadSeconds: 86_401 }),
        () => deployDrandEntropy({ waitSeconds: YEAR + 1 }),
      ],
      RoyaltyTooHigh: [() => cards(1001)],
      FarmRateIsZero: [() => create("Farm", ppdex, 0, "Token", "T")],
      FarmTokenHasNoCode: [() => create("Farm", owner, 1, "Token", "T")],
      PriceIsZero: [() => shop({ packPrice: { ppdex: 0, coin: 1 } })],
      OddsDoNotAddUp: [() => shop({ odds: [1, 1, 1, 1] })],
    };
    for (const [error, attempts] of Object.entries(refused))
      for (const attempt of attempts) await expectRevertAmong(attempt(), [error]);

    await arena({ challengeSeconds: YEAR });
    await create("TestPPDEX", 1, YEAR, "Token", "T");
    await create("BlockHashEntropy", 100_000, 600_000);
    await deployDrandEntropy({ periodSeconds: 600, leadSeconds: 86_400, waitSeconds: YEAR });
  });
});
