import { expect } from "chai";
import { fairdeck } from "../support/cli";
import { allCommands } from "../support/commands";

describe("the command line", () => {
  it("gives every command --help and --json", async () => {
    for (const { words, command } of allCommands()) {
      const { exitCode, stdout } = await fairdeck([...words, "--help"]);
      expect(exitCode).to.equal(0);
      expect(stdout)
        .to.contain(`Usage: fairdeck ${words.join(" ")}`)
        .and.to.contain("--json");
      expect(command.description(), words.join(" ")).to.match(/^\w/);
      for (const field of [...command.options, ...command.registeredArguments]) {
        expect(field.description, `${words.join(" ")}: ${field.name()}`).to.match(/^\w/);
      }
    }
  });
});
