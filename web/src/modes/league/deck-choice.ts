import { type Deployment, printable } from "../../../../src/core/formats";
import type { HouseDeck, LeagueEntry, LeagueSeason } from "../../../../src/modes/league/sdk";
import { type PlayerDeck, readLegalDecksOf } from "../../../../src/modes/pepemon/sdk";
import { defineRead } from "../../chain/read";
import { useAddress, useSession } from "../../chain/session";
import { storageKeyOf } from "../../chain/use-network";
import { useRead } from "../../chain/use-read";
import { useRemembered } from "../../lib/storage";
import { allOf, ready, type Task } from "../../lib/use-task";
import { FEES, houseOf } from "./reads";

export interface DeckChoice {
  /** As the browser remembers it. */
  key: string;
  text: string;
  entry: LeagueEntry;
  deck: PlayerDeck | HouseDeck;
}

export interface Offer {
  choices: DeckChoice[];
  entryFee: bigint;
  potFee: bigint;
}

const legalDecksOf = (account: string, formatId: number) =>
  defineRead({
    key: ["legal decks", account, formatId],
    read: (chain) => readLegalDecksOf(chain, account, formatId),
    follows: ["pepemon.decks"],
    followsOwn: { account, contracts: ["pepemon.cards"] },
  });

/** The decks that the visitor can enter a season with, their own newest first, and what an entry costs. */
export function useOffer(season: Pick<LeagueSeason, "id" | "formatId" | "house">): Task<Offer> {
  const address = useAddress();
  const own = useRead(address === undefined ? undefined : legalDecksOf(address, season.formatId));
  const tasks = [
    address === undefined ? ready<PlayerDeck[]>([]) : own,
    useRead(houseOf(season)),
    useRead(FEES),
  ] as const;
  return allOf(tasks, (decks, house, fees) => ({
    ...fees,
    choices: [
      ...decks
        .toReversed()
        .map((deck) => ({ key: `own ${deck.id}`, text: printable(deck.name), entry: { deckId: deck.id }, deck })),
      ...house
        .filter(({ onLoan }) => onLoan)
        .toReversed()
        .map((deck) => ({
          key: `loan ${deck.id}`,
          text: `${printable(deck.name)}, on loan`,
          entry: { houseDeckId: deck.id },
          deck,
        })),
    ],
  }));
}

/** The deck that the account last chose, on any screen. Give the component a `key` of the account. */
export function useChosenDeck(choices: DeckChoice[]): [DeckChoice, (key: string) => void] {
  const deployment = useSession().network.deployment as Deployment;
  const [key, choose] = useRemembered(`league deck/${storageKeyOf(deployment)}/${useAddress()}`, "");
  return [choices.find((choice) => choice.key === key) ?? choices[0], choose];
}
