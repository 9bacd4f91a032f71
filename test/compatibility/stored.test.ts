import { expect } from "chai";
import { getBytes, id as hashText, Wallet } from "ethers";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { PROOF_KINDS } from "../../src/core/formats/modes";
import { transactionsFormat } from "../../src/core/formats/transactions";
import { readJournal } from "../../src/core/ops/deploy/journal";
import { FIRST_SET, playBattleScenario, resolveDeckList, walkScenario } from "../../src/entries/engine";
import { loadSettings, safeBatch } from "../../src/entries/ops";
import {
  allowlistProof,
  allowlistsFormat,
  battleScenarioFormat,
  cardSetFormat,
  deckListFormat,
  deckListLines,
  deploymentFormat,
  type FileFormat,
  proofFormat,
  readFormat,
  settingsFormat,
  verifyFile,
  walkScenarioFormat,
} from "../../src/entries/sdk";
import { unsealAsPlayer, unsealWithBeacon } from "../../src/modes/tournaments/sdk/envelope";
import { commitmentOf, secretOfText } from "../../src/modes/tournaments/sdk/secret";
import { accountKey, connectLocally } from "../support/chain";
import { fairdeck, scratchFile } from "../support/cli";
import { savedForms } from "../support/saved-forms";
import { signTimelockRound } from "../support/timelock";
import { releasedFile, RELEASES } from "./releases";
import { SAMPLE_PROOFS, sampleFile, sampleFolder, sampleText } from "./samples";

function asTheDocsSay(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(asTheDocsSay).join()}]`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const [numbers, others] = [true, false].map((is) => Object.keys(value).filter((key) => /^\d+$/.test(key) === is));
  const keys = [...numbers.sort((a, b) => Number(a) - Number(b)), ...others.sort()];
  return `{${keys.map((key) => `"${key}":${asTheDocsSay(value[key as keyof object])}`).join()}}`;
}

describe("a stored proof", () => {
  it("has a sample of every kind", () => {
    expect([...new Set(SAMPLE_PROOFS.map(({ kind }) => kind))]).to.have.members(PROOF_KINDS);
  });

  for (const { name, kind } of SAMPLE_PROOFS) {
    const text = sampleText(name);

    it(`opens whole and verifies, however it is saved: ${name}`, () => {
      const upperCase = text.replace(/0x([0-9a-f]+)/gi, (_, digits: string) => `0x${digits.toUpperCase()}`);
      for (const content of [text, upperCase, ...Object.values(savedForms(text))]) {
        const verdict = verifyFile(readFormat(proofFormat, content));
        expect(verdict).to.include({ kind, status: "match" });
        expect(verdict.proof).to.deep.equal(JSON.parse(text));
      }
    });

    it(`has the digest that the docs describe: ${name}`, () => {
      const { digest, ...content } = JSON.parse(text);
      expect(hashText(asTheDocsSay(content))).to.equal(digest);
    });

    it(`says what a file cannot show, and fails with another block hash or prize: ${name}`, async () => {
      const whole = await fairdeck(["verify", "file", sampleFile(name)]);
      expect(whole.exitCode).to.equal(0);
      expect(whole.stdout).to.contain("A file alone cannot show").and.not.contain("with the chain");
      const forged = text.replace(
        /("blockHash": "0x).{8}|("prize": ")\d{8}/,
        (_, hash = "", prize = "") => `${hash}${prize}12345678`,
      );
      expect((await fairdeck(["verify", "file", scratchFile("proof.json", forged)])).exitCode).to.equal(1);
    });
  }
});

describe("a stored file", () => {
  const jsonOf = (name: string) => JSON.parse(sampleText(`version-2/${name}`));
  const read = <T>(format: FileFormat<T>, name: string) => readFormat(format, sampleText(`version-2/${name}`));

  it("opens whole: the deployment record of version 1", () => {
    const text = sampleText("version-1/deployment.json");
    expect(readFormat(deploymentFormat, text)).to.deep.equal(JSON.parse(text));
  });

  for (const name of ["version-1/deck.txt", "version-2/starter.deck.txt"] as const) {
    it(`opens whole: ${name}`, () => {
      const text = sampleText(name);
      const cardLines = text.split("\n").filter((line) => /^\w/.test(line));
      expect(deckListLines(readFormat(deckListFormat(), text)).filter(Boolean)).to.deep.equal(cardLines);
    });
  }

  it("plays as it did: a scenario of a draw, and of a battle", () => {
    expect(walkScenario(read(walkScenarioFormat, "draw.scenario.json"))).to.deep.include({
      ending: "balance",
      winners: [2],
      potl: [1, 3],
    });
    const battle = read(battleScenarioFormat, "battle.scenario.json");
    expect(battle).to.deep.equal(jsonOf("battle.scenario.json"));
    expect(playBattleScenario(battle)).to.deep.include({ winner: 1, hp: [0, 14] });
  });

  it("gives the tree that was published: an allowlist, through the settings that name it", async () => {
    const { settings, allowlists } = await loadSettings(sampleFile("version-2/launch.settings.json"));
    const published = read(allowlistsFormat, "launch.allowlists.json");
    expect(published).to.deep.equal(jsonOf("launch.allowlists.json"));
    expect(allowlists).to.deep.equal(published.lists);
    const [{ nodes, addresses }] = allowlists;
    expect(settings.demmortal?.phases?.[0].allowlist).to.equal(nodes[0]);
    expect(allowlistProof(published.lists[0], addresses[0])).to.deep.equal([nodes[3], nodes[2]]);
  });

  it("opens whole, and names its creations: the journal of a stopped deployment", async () => {
    const journal = jsonOf("stopped.journal.json");
    expect(await readJournal(sampleFile("version-2/stopped.journal.json"))).to.deep.equal(journal);
    expect(read(transactionsFormat, "stopped.journal.json")).to.have.length(2);
  });

  it("has the same checksum: a Safe's batch", () => {
    const { createdAt, meta, transactions } = jsonOf("ownership.batch.json");
    const calls = [{ ...transactions[0], step: meta.description }];
    const batch = safeBatch({ chainId: 31337, safe: meta.createdFromSafeAddress, name: meta.name, createdAt }, calls);
    expect(batch).to.deep.equal(jsonOf("ownership.batch.json"));
  });

  it("fits its hash, and is what the player's key and the beacon find in the envelope: an entry's secret", async () => {
    // What the chain holds of the entry.
    const { id, player, closesAt, commitment, round, envelope } = jsonOf("entry.json");
    const connection = await connectLocally(
      read(deploymentFormat, "launch.deployment.json"),
      new Wallet(accountKey(1)),
    );
    const secret = secretOfText(sampleText("version-2/entry.secret.txt"));
    expect(commitmentOf(connection, id, player, secret)).to.equal(commitment);

    expect(await unsealAsPlayer(connection, { id, closesAt, creator: player }, getBytes(envelope))).to.deep.equal(
      secret,
    );
    const beacon = { round, signature: signTimelockRound(round) };
    expect(await unsealWithBeacon(beacon, getBytes(envelope))).to.deep.equal(secret);
  });
});

/** Each value with its path, so that a field which a later release adds does no harm. */
function valuesOf(json: unknown, path = ""): string[] {
  if (json === null || typeof json !== "object") return [`${path} ${JSON.stringify(json)}`];
  return Object.entries(json).flatMap(([key, value]) => valuesOf(value, `${path}/${key}`));
}

function namesIn(folder: string, ending: string): string[] {
  const names = readdirSync(folder).filter((name) => name.endsWith(ending));
  expect(names, ending).not.to.be.empty;
  return names;
}

for (const folder of [...RELEASES.map((version) => releasedFile(version, "")), sampleFolder("version-2")]) {
  describe(`the files of ${path.basename(folder)}`, () => {
    const formats = { deployment: deploymentFormat, settings: settingsFormat, "card-set": cardSetFormat };
    for (const [kind, format] of Object.entries<FileFormat<unknown>>(formats)) {
      it(`open with every value: ${kind}`, () => {
        for (const name of namesIn(folder, `.${kind}.json`)) {
          const text = readFileSync(path.join(folder, name), "utf8");
          const opened = new Set(valuesOf(readFormat(format, text)));
          const content = valuesOf(JSON.parse(text)).filter((value) => !/^\/(format|version) /.test(value));
          const lost = content.filter((value) => !opened.has(value));
          expect(lost, name).to.deep.equal([]);
        }
      });
    }
  });
}

for (const version of RELEASES) {
  describe(`the games of ${version}`, () => {
    const textOf = (name: string) => readFileSync(releasedFile(version, name), "utf8");

    it("have the deck that was exported", () => {
      const chorus = FIRST_SET.starters.filter(({ name }) => name === "Chorus").map((deck) => resolveDeckList(deck));
      expect([resolveDeckList(readFormat(deckListFormat(), textOf("chorus.deck.txt")))]).to.deep.equal(chorus);
    });

    it("are proved by their proofs", () => {
      for (const name of namesIn(releasedFile(version, ""), ".proof.json")) {
        expect(verifyFile(readFormat(proofFormat, textOf(name))).status, name).to.equal("match");
      }
    });
  });
}
