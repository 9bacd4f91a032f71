// Guest accounts: keys that this browser keeps, for people with no wallet.
import { z } from "zod";
import { type Deployment, hexSchema } from "../../../src/core/formats";
import { whyNoGuests } from "../../../src/core/formats/invitation-link";
import type { Recoverable } from "../../../src/core/formats/recovery";
import { shortHex } from "../lib/format";
import { browserStorage } from "../lib/storage";
import { createStore } from "../lib/store";
import { keyWallet, type WalletChoice } from "./wallets";

const guestSchema = z.object({ address: z.string(), privateKey: hexSchema(32), phrase: z.string() });

/**
 * The storage key has the chain id, so a guest never signs on another chain, and the address, so no guest overwrites
 * another.
 */
const keyOf = ({ chainId }: Deployment, address = "") => `guest/${chainId}/${address}`;
const savedKeyOf = (address: string) => `recovery saved/${address}`;

const changes = createStore(0);
const announce = () => changes.set(changes.get() + 1);
addEventListener("storage", ({ key }) => /\/(guest|recovery saved)\//.test(key ?? "/guest/") && announce());

const walletsByKey = new Map<string, WalletChoice>();

function walletOf(deployment: Deployment, guest: Recoverable): WalletChoice {
  const key = keyOf(deployment, guest.address);
  const wallet = walletsByKey.get(key) ?? {
    ...keyWallet(key, `Guest ${shortHex(guest.address)}`, guest.privateKey),
    guest,
  };
  walletsByKey.set(key, wallet);
  return wallet;
}

/** Why guest accounts are disabled here, or undefined if they are allowed. */
export function whyNoGuestsHere(deployment: Deployment): string | undefined {
  // A guest confirms nothing in a wallet, so a site that framed the page could trick one into a press.
  return window.top === window ? whyNoGuests(deployment, location.href) : "the page is shown inside another site";
}

function guestWallets(deployment: Deployment | undefined): WalletChoice[] {
  if (!deployment || whyNoGuestsHere(deployment)) return [];
  const guests = browserStorage
    .keys(keyOf(deployment))
    .flatMap((key) => browserStorage.getJson(key, guestSchema) ?? []);
  return guests.map((guest) => walletOf(deployment, guest));
}

export function useGuestWallets(deployment: Deployment | undefined): WalletChoice[] {
  changes.use();
  return guestWallets(deployment);
}

/**
 * Stores a guest account beside any others. It throws if the key cannot be stored, so no ETH goes to a key that would
 * be lost.
 */
export function keepGuest(deployment: Deployment, guest: Recoverable): WalletChoice {
  const problem = whyNoGuestsHere(deployment);
  if (problem) throw new Error(`there are no guest accounts here, since ${problem}`);
  const key = keyOf(deployment, guest.address);
  if (!browserStorage.set(key, JSON.stringify(guest))) {
    browserStorage.set(key, undefined);
    throw new Error("this browser does not let the page store a key: allow site data, or use another browser");
  }
  // Asks the browser not to clear the storage when it is short of space.
  void navigator.storage?.persist?.().catch(() => undefined);
  announce();
  return walletOf(deployment, guest);
}

/** The account that this browser has already, or else a new one. */
export async function openGuest(deployment: Deployment): Promise<WalletChoice> {
  const { newRecoverable } = await import("../../../src/core/formats/recovery");
  return guestWallets(deployment)[0] ?? keepGuest(deployment, newRecoverable());
}

export function markRecoverySaved(address: string): void {
  browserStorage.set(savedKeyOf(address), "yes");
  announce();
}

export function useIsRecoverySaved(address: string): boolean {
  changes.use();
  return browserStorage.get(savedKeyOf(address)) !== undefined;
}
