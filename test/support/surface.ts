import { Command } from "commander";
import { Fragment, type JsonFragment } from "ethers";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { readExports } from "../../scripts/reference/exports";

export const ROOT = path.join(__dirname, "..", "..");

function leavesOf(command: Command, words: string[]): { words: string[]; command: Command }[] {
  if (command.commands.length === 0) return [{ words, command }];
  return command.commands.flatMap((child) => leavesOf(child, [...words, child.name()]));
}

/** Every command of the checkout in `root` that does something, with the words that call it. */
export function allCommands(root = ROOT): { words: string[]; command: Command }[] {
  const load = createRequire(path.join(root, "src/cli/main.ts"));
  const program = new (load("commander").Command as typeof Command)();
  const cli = load("./command").createCli(program, {}, load("./terminal").createTerminal(process), {});
  load("./commands").registerCommands(cli);
  return leavesOf(program, []);
}

/** It keeps the names by which a program reads values: those in structs, events, errors and lists of results. */
function describeEntry(entry: JsonFragment): string {
  const unnamed = (parameters: JsonFragment["inputs"]) => parameters?.map((parameter) => ({ ...parameter, name: "" }));
  const inputs = entry.type === "event" || entry.type === "error" ? entry.inputs : unnamed(entry.inputs);
  const outputs = entry.outputs?.length === 1 ? unnamed(entry.outputs) : entry.outputs;
  return Fragment.from({ ...entry, inputs, outputs }).format("full");
}

function abiEntries(root: string): string[] {
  return readdirSync(path.join(root, "abi")).flatMap((file) => {
    const abi = JSON.parse(readFileSync(path.join(root, "abi", file), "utf8")) as JsonFragment[];
    return abi.map((entry) => `${path.basename(file, ".json")}: ${describeEntry(entry)}`);
  });
}

function importPaths(root: string): string[] {
  const files = readdirSync(path.join(root, "contracts"), { recursive: true, encoding: "utf8" })
    .map((file) => `contracts/${file.replaceAll(path.sep, "/")}`)
    .filter((file) => file.endsWith(".sol") && !file.startsWith("contracts/test/"));
  return files.flatMap((file) => {
    const declarations = readFileSync(path.join(root, file), "utf8").match(/^(contract|interface) \w+/gm) ?? [];
    return declarations.map((declaration) => `fairdeck/${file}: ${declaration}`);
  });
}

/** What a program can be written against in the built checkout in `root`, one line each. JSON fields are not here. */
export function publicSurface(root = ROOT): string[] {
  const exported = readExports(root).all.map(
    ({ entry, name, isValue }) => `fairdeck/${entry}: ${isValue ? "" : "type "}${name}`,
  );
  const flags = allCommands(root).flatMap(({ words, command }) =>
    command.options.map(({ flags }) => `fairdeck ${words.join(" ")} ${flags}`),
  );
  return [...new Set([...exported, ...flags, ...abiEntries(root), ...importPaths(root)])].sort();
}
