import type { Connection } from "../../../src/core/sdk";
import { readDisplayNames } from "../../../src/core/sdk/accounts/names";
import { defineRead } from "./read";
import { useSession } from "./session";
import { useRead } from "./use-read";

let batch: { chain: Connection; accounts: string[]; names: Promise<Map<string, string>> } | undefined;

/** Batches the names that one screen asks for into one request. */
async function readTogether(chain: Connection, account: string): Promise<string> {
  if (batch?.chain.provider !== chain.provider || batch.chain.blockNumber !== chain.blockNumber) {
    const accounts: string[] = [];
    const names = new Promise((resolve) => setTimeout(resolve)).then(() => {
      if (batch?.accounts === accounts) batch = undefined;
      return readDisplayNames(chain, accounts);
    });
    batch = { chain, accounts, names };
  }
  batch.accounts.push(account);
  return (await batch.names).get(account) ?? "";
}

export const displayNameOf = (account: string) =>
  defineRead({
    key: ["display name", account],
    read: (chain) => readTogether(chain, account),
    followsOwn: { account, contracts: ["accounts.names"] },
  });

/** Empty if the account has none, and until it is known. */
export function useDisplayName(account: string): string {
  const enabled = useSession().network.deployment?.accounts !== undefined && account !== "";
  return useRead(displayNameOf(account), { enabled }).value ?? "";
}
