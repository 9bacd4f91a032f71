import { Command } from "commander";
import { createRequire } from "node:module";
import { version } from "../../package.json";
import { AUDIENCES, type MenuEntry } from "../core/cli/menu";
import type { Commands } from "../core/cli/mode";
import type { Host } from "../core/cli/terminal";
import { MODE_MENU } from "../registry/commands";

const MENU: MenuEntry[] = [
  { from: "demo", audience: "newcomers", words: { demo: "Play and verify both games on a local chain" } },
  ...MODE_MENU.map((entry) => ({ ...entry, joins: [...(entry.joins ?? []), "verify"] })),
  {
    from: "cli/todo",
    audience: "everyone",
    words: { todo: "List what waits for you: decks to open, invitations, games to settle and money to collect" },
  },
  {
    from: "cli/account",
    audience: "everyone",
    words: { account: "Make an account, accept an invitation, choose a name, or move everything to another account" },
  },
  {
    from: "cli/give",
    audience: "everyone",
    words: { give: "Send cards to another account, or to a list of accounts" },
  },
  {
    from: "cli/verify",
    audience: "verifiers",
    words: {
      verify: "Check a deployment before you pay, or replay a result and compare it with the contract's record",
    },
  },
  {
    from: "cli/operators",
    audience: "operators",
    words: {
      init: "Write a settings file to start from, with a JSON Schema for your editor",
      schema: "Print the JSON Schema of a settings file",
      preview: "Draw every card of a settings file on one web page, before anything is deployed",
      deploy: "Deploy either game or both. Run it again to resume",
      site: "Write the web page for your deployment to a folder, ready to be hosted",
      keeper: "Run each draw, settle each game and open each pack when it is due",
      status:
        "Show a deployment's health; exits 1 for unknown code, a missed period, an overdue game or a seed near expiry",
      drand: "Start or cancel the refunds that follow if drand stops",
      ownership: "See who owns a deployment's contracts, and hand them over in two steps",
    },
  },
  {
    from: "cli/invite",
    audience: "operators",
    words: { invite: "Funded links, with which people play in a browser with no wallet" },
  },
  {
    from: "cli/expand",
    audience: "operators",
    words: { expand: "Add new cards with their format, pack, kits and season, from one file. Run it again to resume" },
  },
  {
    from: "cli/end",
    audience: "operators",
    words: { end: "Stop the seasons, list what is still owed to whom, and collect what is yours" },
  },
];

/** Loads a module under `src` only now. An import would load it whenever the program starts. */
export const load = <Module>(name: string) => createRequire(__filename)(`../${name}`) as Module;

export const loadCommands = ({ from }: MenuEntry) => load<{ commands: Commands }>(from).commands;

/** The entries that have commands under a first word. With no word, all of them. */
export function entriesUnder(word?: string): MenuEntry[] {
  return MENU.filter(({ words, joins = [] }) => word === undefined || [...Object.keys(words), ...joins].includes(word));
}

/** The program with its first words, and nothing under them yet. */
export function createProgram({ stdout, stderr }: Pick<Host, "stdout" | "stderr">): Command {
  const program = new Command("fairdeck")
    .description("Two card games that run wholly on chain, and the tools to check them")
    .version(version)
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({
      writeOut: (text) => stdout.write(text),
      writeErr: (text) => stderr.write(text),
      outputError: () => undefined,
    });
  for (const { audience, words } of MENU) {
    program.commandsGroup(AUDIENCES[audience]);
    for (const [word, summary] of Object.entries(words)) program.command(word).description(summary);
  }
  return program.commandsGroup("For help:").helpCommand("help [command]", "Show a command's options");
}
