import type { Signer } from "ethers";
import { useEffect, useState } from "preact/hooks";
import { recall, remember } from "../lib/storage";
import { discoverWallets, type WalletChoice } from "./wallets";

export interface Account {
  wallet: WalletChoice;
  signer: Signer;
  address: string;
}

export interface Wallets {
  choices: WalletChoice[];
  account?: Account;
  choose(wallet: WalletChoice): Promise<void>;
  disconnect(): void;
}

async function openAccount(wallet: WalletChoice, ask: boolean): Promise<Account | undefined> {
  const signer = await wallet.open(ask);
  return signer && { wallet, signer, address: await signer.getAddress() };
}

export function useWallets(): Wallets {
  const [choices, setChoices] = useState<WalletChoice[]>([]);
  const [account, setAccount] = useState<Account>();
  const reopen = (wallet: WalletChoice) =>
    void openAccount(wallet, false).then(setAccount, () => setAccount(undefined));

  useEffect(() => {
    const seen = new Set<string>();
    return discoverWallets((wallet) => {
      if (seen.has(wallet.id)) return;
      seen.add(wallet.id);
      setChoices((known) => [...known, wallet]);
      if (wallet.id === recall("wallet")) reopen(wallet);
    });
  }, []);

  const current = account?.wallet;
  useEffect(() => current?.onAccountChange?.(() => reopen(current)), [current]);

  return {
    choices,
    account,
    async choose(wallet) {
      const opened = await openAccount(wallet, true);
      if (!opened) throw new Error("the wallet shared no account");
      remember("wallet", wallet.id);
      setAccount(opened);
    },
    disconnect() {
      remember("wallet", undefined);
      setAccount(undefined);
    },
  };
}
