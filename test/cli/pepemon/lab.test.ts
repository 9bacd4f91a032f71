import { expect } from "chai";
import { ALL_CARDS, FIRST_SET, playBattleScenario } from "../../../src/entries/engine";
import firstSetFile from "../../../src/modes/pepemon/engine/first-set.json";
import { BATTLE_VECTORS, copies, fighter, outline } from "../../engine/pepemon/fighters";
import { edited } from "../../formats/pepemon/edits";
import { fairdeck, scratchFile } from "../../support/cli";
import { savedForms } from "../../support/saved-forms";

const json = async (...args: string[]) => JSON.parse((await fairdeck([...args, "--json"])).stdout);

describe("fairdeck: Pepemon with no chain", () => {
  it("plays every vector", async () => {
    for (const { scenario, expected } of BATTLE_VECTORS) {
      expect(outline(await json("battle", "play", scratchFile("battle.json", scenario)))).to.deep.equal(expected);
    }
  });

  it("plays a scenario the same however it was saved", async () => {
    const { scenario } = BATTLE_VECTORS[0];
    for (const bytes of Object.values(savedForms(JSON.stringify(scenario, null, 1)))) {
      expect(await json("battle", "play", scratchFile("battle.json", bytes))).to.deep.equal(
        playBattleScenario(scenario),
      );
    }
  });

  it("tells a battle as a story whose sums add up", async () => {
    const shuffles = [Array.from({ length: 40 }, (_, index) => index)];
    const deck = [
      { kind: "specialOffense", effect: "strong" } as const,
      ...copies(2, { kind: "specialOffense", effect: "add", amount: 5 }),
      ...copies(37, { kind: "offense", amount: 3 }),
    ];
    const players = [fighter({}, deck), fighter({ hp: 20, type: "air" }, copies(40, { kind: "defense", amount: 1 }))];
    const file = scratchFile("battle.json", {
      players: players.map((player) => ({ ...player, shuffles })),
      coins: [1],
    });
    expect((await fairdeck(["battle", "play", file])).stdout.trimEnd().split("\n")).to.deep.equal([
      "Player 0 (fire, 100 HP) meets Player 1 (air, 20 HP).",
      "Both are as fast and as intelligent, so a coin decides who strikes first in each turn.",
      "",
      "Turn 1. Player 1 wins the toss.",
      "  Player 1 hits for 2. Player 0 has 98 HP left.",
      "      attack 10 = 10 move",
      "      defense 8 = 8 base",
      "  Player 0 hits for 25 with its strong fire move. Player 1 is knocked out.",
      '      attack 39 = 20 move + 9 plain + 10 "+5 attack" x2',
      "      defense 14 = 8 base + 6 plain",
      "",
      "Player 0 wins after 1 turn, with 98 HP left.",
    ]);
    expect((await fairdeck(["battle", "play", file, "--brief"])).stdout).not.to.include("attack");
  });

  it("simulates an exported deck exactly as the starter deck itself, however it was saved", async () => {
    const simulate = (deck: string) => json("battle", "simulate", deck, "BULWARK", "--battles", "50", "--seed", "7");
    const expected = await simulate("chorus");
    expect(expected).to.include.keys("winRate", "low", "high", "meanTurns");
    expect(expected.winRate).to.be.within(expected.low, expected.high).and.above(0.5);
    const { stdout } = await fairdeck(["deck", "export", "Chorus"]);
    for (const bytes of Object.values(savedForms(stdout))) {
      expect(await simulate(scratchFile("mine.txt", bytes))).to.deep.equal(expected);
    }
  });

  it("measures the balance of the first set, or of another", async () => {
    const { decks, medianTurns } = await json("battle", "balance", "--battles", "20");
    expect(decks.map(({ name }: { name: string }) => name)).to.deep.equal(FIRST_SET.starters.map(({ name }) => name));
    expect(medianTurns).to.be.within(6, 12);

    const unfair = scratchFile("set.json", edited(firstSetFile, ["designs", 0, "pepemon", "defense"], 255));
    const { stdout } = await fairdeck(["battle", "balance", "--battles", "20", "--set", unfair]);
    expect(stdout).to.match(/^Wildfire +100\.0% .* - +100\.0%/m);
    const bare = scratchFile("bare.json", { ...firstSetFile, starters: undefined });
    expect((await fairdeck(["battle", "balance", "--set", bare])).stderr).to.contain('has 0 decks in "starters"');
  });

  it("lists the designs and the starter decks", async () => {
    expect((await json("catalogue", "list")).designs).to.have.length(ALL_CARDS.designs.length);
    expect((await fairdeck(["catalogue", "list"])).stdout).to.match(
      /Deep Breath +common +special offense +up to 5 +Use Strong Attack\./,
    );
    expect((await fairdeck(["deck", "starters"])).stdout).to.match(/^Bulwark +Mossback/m);
  });

  it("refuses bad input with one line and exit 2", async () => {
    const { scenario } = BATTLE_VECTORS[0];
    const cases: [string[], string][] = [
      [
        ["battle", "play", scratchFile("b.json", edited(scenario, ["players", 0, "pepemon", "hp"], 0))],
        "players[0].pepemon.hp",
      ],
      [
        ["battle", "simulate", scratchFile("d.txt", "Mossback\n40 Lilly Pad"), "Chorus"],
        'd.txt: line 2: no card is named "Lilly Pad"; did you mean "Lily Pad"?',
      ],
      [["battle", "simulate", "Chorus", "missing.txt"], "missing.txt: there is no such file"],
      [["battle", "simulate", "Chorus", "Bulwork"], 'did you mean "Bulwark"?'],
      [["battle", "simulate", "Chorus", "Chorus", "--battles", "0"], "--battles must be at least 1"],
      [["deck", "export", "Corus"], 'no starter or house deck is named "Corus"; did you mean "Chorus"?'],
      [["catalogue", "list", "--on-chain", "--set", "x.json"], "not both"],
    ];
    for (const [args, message] of cases) {
      const { exitCode, stdout, stderr } = await fairdeck(args);
      expect([exitCode, stdout, stderr.trimEnd().split("\n").length]).to.deep.equal([2, "", 1]);
      expect(stderr).to.include(message);
    }
  });
});
