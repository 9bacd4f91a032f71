import { expect } from "chai";
import { id as hashText } from "ethers";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { FIRST_SET, resolveDeckList } from "../../src/engine";
import {
  cardSetFormat,
  deckListFormat,
  deckListLines,
  deploymentFormat,
  type FileFormat,
  proofFormat,
  readFormat,
  settingsFormat,
  verifyFile,
} from "../../src/sdk/public";
import { fairdeck, scratchFile } from "../support/cli";
import { savedForms } from "../support/saved-forms";
import { releasedFile, RELEASES } from "./releases";

// These were written by the release that brought version 1 of each format. They are never written again.
const stored = (name: string) => path.join(__dirname, "version-1", name);
const PROOFS = { "draw.json": "draw", "season.json": "season", "battle.json": "battle", "pack.json": "pack" };

function asTheDocsSay(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(asTheDocsSay).join()}]`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const [numbers, others] = [true, false].map((is) => Object.keys(value).filter((key) => /^\d+$/.test(key) === is));
  const keys = [...numbers.sort((a, b) => Number(a) - Number(b)), ...others.sort()];
  return `{${keys.map((key) => `"${key}":${asTheDocsSay(value[key as keyof object])}`).join()}}`;
}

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

    it(`gives a ${kind}'s proof the digest that the docs describe`, () => {
      const { digest, ...content } = JSON.parse(text());
      expect(hashText(asTheDocsSay(content))).to.equal(digest);
    });

    it(`says what a ${kind}'s file cannot show, and fails it with another block hash`, async () => {
      const whole = await fairdeck(["verify", "file", stored(name)]);
      expect(whole.exitCode).to.equal(0);
      expect(whole.stdout).to.contain("A file alone cannot show").and.not.contain("with the chain");
      const forged = text().replace(/("blockHash": "0x).{8}/, "$1deadbeef");
      expect((await fairdeck(["verify", "file", scratchFile(name, forged)])).exitCode).to.equal(1);
    });
  }
});

/** Each value with its path, so that a field which a later release adds does no harm. */
function valuesOf(json: unknown, path = ""): string[] {
  if (json === null || typeof json !== "object") return [`${path} ${JSON.stringify(json)}`];
  return Object.entries(json).flatMap(([key, value]) => valuesOf(value, `${path}/${key}`));
}

for (const version of RELEASES) {
  describe(`the files of ${version}`, () => {
    const textOf = (name: string) => readFileSync(releasedFile(version, name), "utf8");
    function named(ending: string): string[] {
      const names = readdirSync(releasedFile(version, "")).filter((name) => name.endsWith(ending));
      expect(names, ending).not.to.be.empty;
      return names;
    }

    const formats = { deployment: deploymentFormat, settings: settingsFormat, "card-set": cardSetFormat };
    for (const [kind, format] of Object.entries<FileFormat<unknown>>(formats)) {
      it(`open with every value: ${kind}`, () => {
        for (const name of named(`.${kind}.json`)) {
          const opened = new Set(valuesOf(readFormat(format, textOf(name))));
          const content = valuesOf(JSON.parse(textOf(name))).filter((value) => !/^\/(format|version) /.test(value));
          const lost = content.filter((value) => !opened.has(value));
          expect(lost, name).to.deep.equal([]);
        }
      });
    }

    it("give the deck that was exported", () => {
      const chorus = FIRST_SET.starters.filter(({ name }) => name === "Chorus").map((deck) => resolveDeckList(deck));
      expect([resolveDeckList(readFormat(deckListFormat(), textOf("chorus.deck.txt")))]).to.deep.equal(chorus);
    });

    it("prove their games", () => {
      for (const name of named(".proof.json")) {
        expect(verifyFile(readFormat(proofFormat, textOf(name))).status, name).to.equal("match");
      }
    });
  });
}
