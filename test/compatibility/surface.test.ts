import { expect } from "chai";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { fairdeck } from "../support/cli";
import { readLines, releasedFile, RELEASES } from "./releases";
import { allCommands, publicSurface, ROOT } from "../support/surface";

/** What has come since the last release. */
const SNAPSHOT = path.join(ROOT, "snapshots", "surface.txt");
const releasedIn = (version: string) => readLines(releasedFile(version, "surface.txt"));
const without = (lines: string[], others: string[]) => lines.filter((line) => !others.includes(line));

describe("the public surface", () => {
  let today: string[];
  before(() => void (today = publicSurface()));

  for (const version of RELEASES) {
    it(`still has all that ${version} had`, () => {
      expect(without(releasedIn(version), today)).to.deep.equal([]);
    });
  }

  it("has gained what the snapshot lists, and no more", () => {
    const gained = without(today, RELEASES.flatMap(releasedIn));
    if (process.env.UPDATE_SNAPSHOTS === "true") writeFileSync(SNAPSHOT, gained.map((line) => `${line}\n`).join(""));
    expect(gained).to.deep.equal(readLines(SNAPSHOT));
  });

  it("gives every command --help and --json", async () => {
    for (const { words, command } of allCommands()) {
      const { exitCode, stdout } = await fairdeck([...words, "--help"]);
      expect(exitCode).to.equal(0);
      expect(stdout)
        .to.contain(`Usage: fairdeck ${words.join(" ")}`)
        .and.to.contain("--json");
      for (const field of [...command.options, ...command.registeredArguments]) {
        expect(field.description, `${words.join(" ")}: ${field.name()}`).to.match(/^\w/);
      }
    }
  });
});
