import { useEffect, useState } from "preact/hooks";
import type { Deployment } from "../../../src/core/formats";
import { browserStorage } from "../lib/storage";
import { useLatest } from "../lib/use-latest";
import { useGuestWallets } from "./guests";
import { discoverWallets, type WalletAccount, type WalletChoice, withoutDuplicates } from "./wallets";

export interface Account extends WalletAccount {
  wallet: WalletChoice;
}

export interface Wallets {
  choices: WalletChoice[];
  account?: Account;
  choose(wallet: WalletChoice): Promise<Account>;
  /** Asks the wallet again for its account and chain. */
  refresh(): void;
  disconnect(): void;
}

async function openAccount(wallet: WalletChoice, ask: boolean): Promise<Account | undefined> {
  const opened = await wallet.open(ask);
  return opened && { ...opened, wallet };
}

export function useWallets(deployment: Deployment | undefined): Wallets {
  const guests = useGuestWallets(deployment);
  const [choices, setChoices] = useState<WalletChoice[]>([]);
  const [account, setAccount] = useState<Account>();
  // A locked wallet shares no account, and stays the chosen one until it does again.
  const [chosenId, setChosenId] = useState(() => browserStorage.get("wallet"));
  // A wallet's late answer must not undo a later switch, choice or disconnection.
  const begin = useLatest();

  async function reopen(wallet: WalletChoice) {
    const isLatest = begin();
    const opened = await openAccount(wallet, false).catch(() => undefined);
    if (isLatest()) setAccount(opened);
  }

  function settleOn(chosen: Account | undefined) {
    begin();
    browserStorage.set("wallet", chosen?.wallet.id);
    setChosenId(chosen?.wallet.id);
    setAccount(chosen);
  }

  useEffect(() => {
    const seen = new Set<string>();
    return discoverWallets((wallet) => {
      if (seen.has(wallet.id)) return;
      seen.add(wallet.id);
      setChoices((known) => [...known, wallet]);
    });
  }, []);

  const current = [...guests, ...choices].find(({ id }) => id === chosenId);
  const refresh = () => void (current && reopen(current));
  useEffect(() => {
    if (account?.wallet !== current) refresh();
    return current?.onChange?.(refresh);
  }, [current]);

  return {
    choices: [...guests, ...withoutDuplicates(choices)],
    // A guest exists only on its own chain.
    account: account?.wallet.guest && !guests.includes(account.wallet) ? undefined : account,
    refresh,
    async choose(wallet) {
      const opened = await openAccount(wallet, true);
      if (!opened) throw new Error("the wallet shared no account");
      settleOn(opened);
      return opened;
    },
    disconnect: () => settleOn(undefined),
  };
}
