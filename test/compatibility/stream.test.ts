import { expect } from "chai";
import * as engine from "../../src/entries/engine";

const origin = { chainId: 1, contract: `0x${"11".repeat(20)}`, id: 1, seed: `0x${"22".repeat(32)}` };

// The worked example of docs/randomness.md, which was computed from that page without the engine.
describe("version 1 of the random stream", () => {
  const cards = engine.revealCards(origin, engine.COLLECTION_SIZE);

  it("reveals the same cards", () => {
    expect(cards[0]).to.deep.equal({ id: 1, guild: "plain", ability: "talent", power: 2, c: 7, m: 7 });
    const gods = cards.filter(({ guild }) => guild === "god").map(({ id }) => id);
    expect(gods).to.deep.equal([855, 1079, 1287, 1426, 1569, 1910, 2368, 2633, 5469, 6912]);
  });

  it("plays the same draw", () => {
    expect(engine.streamKey("draw", origin)).to.equal(
      "0x83db02d4702249ee5d134dca6afb402dbde91f0d787e590df3949aa032a1eb8c",
    );
    const { rounds } = engine.playDraw(engine.baseDeck(cards), "rulebook", engine.openStream("draw", origin));
    expect(rounds.slice(0, 3).map(({ place, id }) => `${place}: ${id}`)).to.deep.equal([
      "556: 3901",
      "1671: 6664",
      "140: 3611",
    ]);
  });

  it("deals the same hands and coin", () => {
    const { pepemon, deck } = engine.fighterOf(engine.resolveDeckList(engine.FIRST_SET.starters[0]));
    const fighter = { pepemon: { ...pepemon, intelligence: 6 }, deck: deck.slice(0, 40) };
    const [turn] = engine.playBattle([fighter, fighter], engine.openStream("battle", origin)).turns;
    expect(turn.hands.map(String)).to.deep.equal(["35,14,11,15,29,30", "17,29,14,11,24,1"]);
    expect(turn).to.include({ first: 0, firstBy: "coin" });
  });

  it("picks the same league foe, and plays it under the same key", () => {
    expect(engine.pickLeagueFoe(Array(12), engine.openStream("league-foe", origin))).to.equal(11);
    expect(engine.streamKey("league-battle", origin)).to.equal(
      "0x84c61b2a6bbb6556562a9aacb751394bd070f05718228019288539e9e8d76cb7",
    );
  });

  it("draws the same bracket", () => {
    expect(engine.drawSeating([0, 1, 2, 3, 4, 5], origin)).to.deep.equal([4, 0, 5, 3, 2, 1]);
  });

  it("rolls the same pack", () => {
    const drawn = engine.drawPack(
      engine.byRarity(() => 2500),
      engine.packPool(engine.RARITIES),
      engine.openStream("pack", origin),
    );
    expect(drawn.map(({ roll }) => roll)).to.deep.equal([9558, 2810, 6403, 9119, 1627]);
  });

  it("rolls the same pack of a format", () => {
    const odds = { common: 7000, rare: 1000, epic: 1000, legendary: 1000 };
    const drawn = engine.drawFormatPack(odds, engine.packPool(engine.RARITIES), engine.openStream("pack", origin));
    expect(drawn.map(({ roll }) => roll)).to.deep.equal([9558, 2810, 6403, 9119, 8627]);
  });
});
