import { useEffect, useState } from "preact/hooks";
import { recall, remember } from "../lib/storage";
import { useLatest } from "../lib/use-latest";
import { discoverWallets, type WalletAccount, type WalletChoice } from "./wallets";

export interface Account extends WalletAccount {
  wallet: WalletChoice;
}

export interface Wallets {
  choices: WalletChoice[];
  account?: Account;
  choose(wallet: WalletChoice): Promise<void>;
  disconnect(): void;
}

async function openAccount(wallet: WalletChoice, ask: boolean): Promise<Account | undefined> {
  const opened = await wallet.open(ask);
  return opened && { ...opened, wallet };
}

export function useWallets(): Wallets {
  const [choices, setChoices] = useState<WalletChoice[]>([]);
  const [account, setAccount] = useState<Account>();
  // A wallet's late answer must not undo a later switch, choice or disconnection.
  const begin = useLatest();

  async function reopen(wallet: WalletChoice) {
    const isLatest = begin();
    const opened = await openAccount(wallet, false).catch(() => undefined);
    if (isLatest()) setAccount(opened);
  }

  function settleOn(chosen: Account | undefined) {
    begin();
    remember("wallet", chosen?.wallet.id);
    setAccount(chosen);
  }

  useEffect(() => {
    const seen = new Set<string>();
    return discoverWallets((wallet) => {
      if (seen.has(wallet.id)) return;
      seen.add(wallet.id);
      setChoices((known) => [...known, wallet]);
      if (wallet.id === recall("wallet")) void reopen(wallet);
    });
  }, []);

  const current = account?.wallet;
  useEffect(() => current?.onAccountChange?.(() => void reopen(current)), [current]);

  return {
    choices,
    account,
    async choose(wallet) {
      const opened = await openAccount(wallet, true);
      if (!opened) throw new Error("the wallet shared no account");
      settleOn(opened);
    },
    disconnect: () => settleOn(undefined),
  };
}
