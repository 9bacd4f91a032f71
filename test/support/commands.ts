import { Command } from "commander";
import { registerCommands } from "../../src/cli/commands";
import { createCli } from "../../src/core/cli/command";
import { createTerminal } from "../../src/core/cli/terminal";

function leavesOf(command: Command, words: string[]): { words: string[]; command: Command }[] {
  if (command.commands.length === 0) return [{ words, command }];
  return command.commands.flatMap((child) => leavesOf(child, [...words, child.name()]));
}

/** Every command that does something, with the words that call it. */
export function allCommands(): { words: string[]; command: Command }[] {
  const program = new Command();
  registerCommands(createCli(program, {}, createTerminal(process), { onExit: () => undefined }));
  return leavesOf(program, []);
}
