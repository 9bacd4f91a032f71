import { expect } from "chai";
import { readFileSync } from "node:fs";
import path from "node:path";
import {
  deckListFormat,
  deckListLines,
  deploymentFormat,
  proofFormat,
  readFormat,
  verifyFile,
} from "../../src/sdk/public";
import { fairdeck, scratchFile } from "../support/cli";
import { savedForms } from "../support/saved-forms";

// These were written by the release that brought version 1 of each format. They are never written again.
const stored = (name: string) => path.join(__dirname, "version-1", name);
const PROOFS = { "draw.json": "draw", "season.json": "season", "battle.json": "battle", "pack.json": "pack" };

describe("files of format version 1", () => {
  it("opens a deployment record whole", () => {
    const text = readFileSync(stored("deployment.json"), "utf8");
    expect(readFormat(deploymentFormat, text)).to.deep.equal(JSON.parse(text));
  });

  it("opens a deck file whole", () => {
    const text = readFileSync(stored("deck.txt"), "utf8");
    const cardLines = text.split("\n").filter((line) => /^\w/.test(line));
    expect(deckListLines(readFormat(deckListFormat(), text)).filter(Boolean)).to.deep.equal(cardLines);
  });

  for (const [name, kind] of Object.entries(PROOFS)) {
    const text = () => readFileSync(stored(name), "utf8");

    it(`verifies a proof of a ${kind}, however it is saved`, () => {
      const upperCase = text().replace(/0x([0-9a-f]+)/gi, (_, digits: string) => `0x${digits.toUpperCase()}`);
      for (const content of [text(), upperCase, ...Object.values(savedForms(text()))]) {
        expect(verifyFile(readFormat(proofFormat, content))).to.include({ kind, status: "match" });
      }
    });

    it(`says what a ${kind}'s file cannot show, and fails it with another block hash`, async () => {
      const whole = await fairdeck(["verify", "file", stored(name)]);
      expect(whole.exitCode).to.equal(0);
      expect(whole.stdout).to.contain("A file alone cannot show");
      const forged = text().replace(/("blockHash": "0x).{8}/, "$1deadbeef");
      expect((await fairdeck(["verify", "file", scratchFile(name, forged)])).exitCode).to.equal(1);
    });
  }
});
