import { expect } from "chai";
import fc from "fast-check";
import { isDeepStrictEqual } from "node:util";
import settings from "../../deploy/networks/sepolia.json";
import { journalFormat } from "../../src/core/formats/journal";
import { InputError } from "../../src/entries/engine";
import * as sdk from "../../src/entries/sdk";
import firstSet from "../../src/modes/pepemon/engine/first-set.json";
import { SAMPLE_PROOFS, sampleText } from "../compatibility/samples";
import { propertyRuns } from "../support/effort";
import { savedForms } from "../support/saved-forms";
import battles from "../vectors/battles.json";
import walks from "../vectors/walks.json";
import { damaged } from "./pepemon/edits";

const stored = (name: Parameters<typeof sampleText>[0]): object => JSON.parse(sampleText(name));

/** A proof's evidence is read only when it is checked. */
const checkedProof = { ...sdk.proofFormat, parse: (text: string) => sdk.verifyFile(sdk.proofFormat.parse(text)) };

type Sample = [name: string, format: sdk.FileFormat<unknown>, sample: object];
const SAMPLES: Sample[] = [
  ["a draw scenario", sdk.walkScenarioFormat, walks[0].scenario],
  ["a battle scenario", sdk.battleScenarioFormat, battles[0].scenario],
  ["a settings file", sdk.settingsFormat, settings],
  ["a deployment record", sdk.deploymentFormat, stored("version-1/deployment.json")],
  ["a journal", journalFormat, stored("version-2/stopped.journal.json")],
  ["a card set", sdk.cardSetFormat, firstSet],
  ["a launch's settings", sdk.settingsFormat, stored("version-2/launch.settings.json")],
  ["a launch's record", sdk.deploymentFormat, stored("version-2/launch.deployment.json")],
  ["a file of allowlists", sdk.allowlistsFormat, stored("version-2/launch.allowlists.json")],
  ...SAMPLE_PROOFS.map(({ name }): Sample => [`the proof ${name}`, checkedProof, stored(name)]),
];

const KEYWORD_FIELDS = ["kind", "rules", "guild", "ability", "rarity", "type", "effect", "when"];

describe("every JSON format", () => {
  for (const [name, format, sample] of SAMPLES) {
    const text = JSON.stringify(sample, null, 1);
    const read = (content: string | Uint8Array) => sdk.readFormat(format, content);

    it(`reads ${name} the same however it is saved, spaced or cased`, () => {
      const keepsNames = format === checkedProof;
      const spaced = JSON.stringify(sample, (field, value) =>
        typeof value === "string" && !(keepsNames && field === "name") ? ` ${value}\t` : value,
      );
      const upperCase = text.replace(/0x[0-9a-f]+/gi, (hex) => hex.toUpperCase());
      const expected = read(text);
      for (const content of [spaced, upperCase, ...Object.values(savedForms(text))]) {
        // Chai takes many seconds over a whole deck.
        expect(isDeepStrictEqual(read(content), expected)).to.be.true;
      }
    });

    // Nobody types a proof's evidence, which has a digest.
    if (format !== checkedProof) {
      it(`reads ${name} the same with its numbers in quotes and its keywords in capitals`, () => {
        const typed = JSON.stringify(sample, (field, value) => {
          if (typeof value === "number" || typeof value === "boolean") return String(value);
          return KEYWORD_FIELDS.includes(field) ? value.replace(/[A-Z]/g, " $&").toUpperCase() : value;
        });
        expect(isDeepStrictEqual(read(typed), read(text))).to.be.true;
      });
    }

    it(`refuses ${name} that is too large, newer, or has an unknown field`, () => {
      expect(() => read(new Uint8Array(format.maxBytes + 1))).to.throw(InputError, "larger than the limit of");
      expect(() => read(JSON.stringify({ ...sample, extra: 1 }))).to.throw(InputError, 'unknown field "extra"');
      const newer = "version" in sample ? "version is 9" : 'unknown field "version"';
      expect(() => read(JSON.stringify({ ...sample, version: 9 }))).to.throw(InputError, newer);
    });

    it(`meets ${name} with any damage with a result or one line`, () => {
      const bytes = Buffer.from(text);
      const spliced = fc
        .tuple(fc.nat(bytes.length), fc.nat(8), fc.uint8Array({ maxLength: 4 }))
        .map(([at, cut, put]) => Buffer.concat([bytes.subarray(0, at), put, bytes.subarray(at + cut)]));
      const changed = damaged(sample).map((value) => JSON.stringify(value));
      const property = fc.property(fc.oneof(changed, spliced), (content) => {
        try {
          read(content);
        } catch (error) {
          expect(error).to.be.instanceOf(InputError);
          expect((error as Error).message).not.to.contain("\n");
        }
      });
      fc.assert(property, { seed: 1, numRuns: propertyRuns(150, 3000) });
    });
  }

  it("keeps the spaces of a name in a proof, since the chain may have them", () => {
    const proof = stored("version-1/pack.json") as sdk.Proof<sdk.PackEvidence>;
    proof.evidence.catalogue[0].name = " Frog ";
    const text = sdk.toJson({ ...proof, digest: sdk.proofDigest(proof) });
    expect(sdk.readFormat(checkedProof, text).status).to.equal("match");
  });

  it("refuses a proof with more burns and upgrades than a contract can count", () => {
    const proof = stored("version-1/season.json") as sdk.Proof<sdk.SeasonEvidence>;
    proof.evidence.changes = Array(200_000).fill({ kind: "burn", id: 1 });
    expect(() => sdk.verifyFile(proof)).to.throw(InputError, "evidence.changes must have at most 65535 entries");
  });
});
