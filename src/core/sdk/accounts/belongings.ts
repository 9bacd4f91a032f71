import type { CollectionName } from "../../formats";
import type { Connection } from "../connection";

/** What one mode holds for an account, for `moveEverything`. */
export interface Belongings {
  /** Brings into the signer's account all that the mode owes it, or holds for it. */
  collect?(connection: Connection, account: string): Promise<unknown>;
  /** The ids that an account holds, in each of the mode's collections. */
  cards?: Partial<Record<CollectionName, (connection: Connection, account: string) => Promise<{ id: number }[]>>>;
  /** The addresses of the mode's ERC-20 tokens. */
  tokens?(connection: Connection): string[];
  /** Games that may still pay the account, but cannot be collected yet. Each is a phrase, such as "tournament 3". */
  readAwaited?(connection: Connection, account: string): Promise<string[]>;
}
