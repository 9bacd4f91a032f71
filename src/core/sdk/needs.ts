import type { Connection } from "./connection";

/** Something that a player has to do. It is read from the chain, so it stays listed until it is done. */
export interface Need {
  /** A permanent identifier, such as "open tournament 3". */
  id: string;
  kind: "open" | "invitation" | "settle" | "collect";
  /** One sentence, such as "Open your deck in tournament 3." */
  text: string;
  /** The Unix time after which it is too late, if there is one. */
  deadline?: number;
  /** What to type after `fairdeck` to do it, such as "tournament open 3". */
  command: string;
  /** The page's screen for it, such as "tournaments/3". Money is collected on the list's own screen, "claims". */
  route: string;
}

export type NeedsReader = (connection: Connection, account: string) => Promise<Need[]>;
