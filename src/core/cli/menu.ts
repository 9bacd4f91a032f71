// What `fairdeck --help` shows. It imports nothing, so that the help appears at once.

/** The headings of the help, by who needs a command. */
export const AUDIENCES = {
  newcomers: "To try it out:",
  holders: "For holders of Demmortal Treasure:",
  players: "For players of Pepemon:",
  everyone: "For holders and players:",
  verifiers: "For anyone who checks a result:",
  operators: "For operators:",
};

/** A group of commands, identified by their first words. */
export interface MenuEntry {
  /** The module under `src` that exports them as `commands`. */
  from: string;
  audience: keyof typeof AUDIENCES;
  /** The summary of each first word. */
  words: Record<string, string>;
  /** First words that belong to other entries, and under which this entry adds subcommands. */
  joins?: string[];
}
