import { expect } from "chai";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fairdeck } from "../support/cli";
import { allCommands, publicSurface } from "../support/surface";

const SNAPSHOT = path.join(__dirname, "..", "..", "snapshots", "surface.txt");
const promised = () => readFileSync(SNAPSHOT, "utf8").split("\n").filter(Boolean);
const without = (lines: string[], others: string[]) => lines.filter((line) => !others.includes(line));

describe("the public surface", () => {
  it("still has all that was released", () => {
    expect(without(promised(), publicSurface())).to.deep.equal([]);
  });

  it("has nothing that the snapshot lacks", () => {
    // An update only adds, so it cannot hide a removal.
    if (process.env.UPDATE_SNAPSHOTS === "true") {
      writeFileSync(SNAPSHOT, `${[...new Set([...promised(), ...publicSurface()])].sort().join("\n")}\n`);
    }
    expect(without(publicSurface(), promised())).to.deep.equal([]);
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
