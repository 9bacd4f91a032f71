import type { Command } from "commander";
import { createProgram, entriesUnder, loadCommands } from "../../src/cli/program";
import { sessionOf } from "../../src/cli/run";

function leavesOf(command: Command, words: string[]): { words: string[]; command: Command }[] {
  if (command.commands.length === 0) return [{ words, command }];
  return command.commands.flatMap((child) => leavesOf(child, [...words, child.name()]));
}

/** Every command that does something, with the words that call it. */
export function allCommands(): { words: string[]; command: Command }[] {
  const program = createProgram(process);
  const cli = sessionOf([], process).cliOn(program, () => undefined);
  for (const entry of entriesUnder()) loadCommands(entry).register(cli);
  return leavesOf(program, []);
}
