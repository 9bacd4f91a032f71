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

/** Some commands, known by their first words. */
export interface MenuEntry {
  /** The module under `src` that exports them as `commands`. */
  from: string;
  audience: keyof typeof AUDIENCES;
  /** The summary of each first word. */
  words: Record<string, string>;
  /** Other entries' first words under which it has commands too. */
  joins?: string[];
}
