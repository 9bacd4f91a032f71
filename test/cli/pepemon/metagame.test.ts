import { expect } from "chai";
import { FIELDS, FORMATS, solveMetagame } from "../../../src/entries/engine";
import { deckListLines } from "../../../src/entries/sdk";
import { fairdeck, scratchFile } from "../../support/cli";
import { TOY_SET, toyDeck } from "../../support/toy-set";

const setFile = () => scratchFile("set.json", { format: "fairdeck-card-set", version: 2, ...TOY_SET });

describe("fairdeck battle metagame", () => {
  it("gives on two threads the figures that the engine gives on one, and shows its progress", async () => {
    const { stdout, stderr } = await fairdeck(["battle", "metagame", "--set", setFile(), "--threads", "2", "--json"]);
    expect(JSON.parse(stdout)).to.deep.equal(await solveMetagame(TOY_SET));
    expect(stderr).to.include("Round 1: 2 of 2");
  });

  it("prints the matchups and the figures, and says when it was stopped early", async () => {
    const { stdout } = await fairdeck(["battle", "metagame", "--set", setFile(), "--rounds", "1"]);
    expect(stdout)
      .to.match(/Pepemon +Kind +Share +1\n/)
      .and.match(/Largest share of one Pepemon +100.0%/);
    expect(stdout)
      .to.match(/Action designs that improve a best deck +\d of 4\n/)
      .and.match(/\nGust +\d +0\n/);
    expect(stdout).to.include("NOT solved in 1 round");
  });
});

describe("fairdeck deck coach", () => {
  const coach = (...args: string[]) => fairdeck(["deck", "coach", ...args]);

  it("measures a deck that is legal in Standard against that field", async () => {
    const { field, matchups } = JSON.parse((await coach(FORMATS.standard.starters[0].name, "--json")).stdout);
    expect([field, matchups.length]).to.deep.equal(["standard", FIELDS.standard.length]);
  });

  it("solves a set of one's own first, and prints the swaps with their intervals", async () => {
    const deck = scratchFile("mine.txt", deckListLines(toyDeck("Flame", { Fuel: 20, Stick: 18, Gust: 2 })).join("\n"));
    expect((await coach(deck, "--set", setFile())).stdout).to.match(
      /\nGust +Jewel +\+\d+\.\d +\+\d+\.\d to \+\d+\.\d\n/,
    );
  });

  it("names what makes a deck illegal in the format that is asked for", async () => {
    const { exitCode, stderr } = await coach("Wildfire", "--format", "standard");
    expect(exitCode).to.equal(2);
    expect(stderr).to.include("not legal in standard: the deck holds 1 Cinderhop, and the format allows none");
  });
});
