import { Command } from "commander";
import { Interface } from "ethers";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { createCli } from "../../src/cli/command";
import { registerCommands } from "../../src/cli/commands";
import { createTerminal } from "../../src/cli/terminal";
import * as engine from "../../src/engine";
import * as ops from "../../src/ops";
import * as sdk from "../../src/sdk/public";

const ABI_FOLDER = path.join(__dirname, "..", "..", "abi");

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

function contractEntries(file: string): string[] {
  const { fragments } = new Interface(readFileSync(path.join(ABI_FOLDER, file), "utf8"));
  const callable = fragments.filter(({ type }) => type === "function" || type === "event");
  return callable.map((fragment) => `${path.basename(file, ".json")}: ${fragment.format("minimal")}`);
}

/** All that a program can be written against, one line each: exports, commands, flags, functions and events. */
export function publicSurface(): string[] {
  const exported = Object.entries({ engine, sdk, ops }).flatMap(([entry, module]) =>
    Object.keys(module).map((name) => `fairdeck/${entry}: ${name}`),
  );
  const flags = allCommands().flatMap(({ words, command }) =>
    command.options.map(({ flags }) => `fairdeck ${words.join(" ")} ${flags}`),
  );
  return [...exported, ...flags, ...readdirSync(ABI_FOLDER).flatMap(contractEntries)].sort();
}
