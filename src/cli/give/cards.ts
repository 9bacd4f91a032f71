// Gives cards that the giver holds.
import { id as hashText, type TransactionReceipt } from "ethers";
import type { Report } from "../../core/cli/command";
import { agreeTo } from "../../core/cli/agree";
import { cardNounOf, collectionAddress, type CollectionName, countOf, showCardIds } from "../../core/formats";
import { accountOf } from "../../core/sdk";
import { readCardIdsOf } from "../../core/sdk/accounts/move";
import { type Parcel, sendCards } from "../../core/sdk/accounts/send-cards";
import { readDecksOf } from "../../modes/pepemon/sdk";
import { chooseCards } from "./choose";
import { type Giving, showReceivers } from "./giving";

const TRANSFER = hashText("Transfer(address,address,uint256)");
const PARCELS_SHOWN = 10;

const idsIn = (parcels: readonly Parcel[]) => parcels.flatMap(({ cardIds }) => cardIds);
const showIds = (ids: readonly number[], noun = "card") =>
  `${noun}${ids.length === 1 ? "" : "s"} ${showCardIds(ids.toSorted((a, b) => a - b))}`;
const showParcels = (parcels: Parcel[]) =>
  `${countOf(idsIn(parcels).length, "card")} to ${showReceivers(parcels.map(({ to }) => to))}`;

function transferredIn(receipts: TransactionReceipt[], cards: string): Set<number> {
  const transfers = receipts
    .flatMap(({ logs }) => logs)
    .filter((log) => log.address === cards && log.topics[0] === TRANSFER);
  return new Set(transfers.map(({ topics }) => Number(topics[3])));
}

export async function giveCards(giving: Giving, collection: CollectionName): Promise<Report> {
  const { connection, context, gifts, journal, list } = giving;
  const giver = await accountOf(connection);
  const chosen = journal.parcels ?? (await chooseCards(connection, collection, giver, gifts));
  // A card that was sent may have come back since, so holding it does not show that it is still to be sent.
  const sent = transferredIn(journal.receipts, collectionAddress(connection.deployment, collection));
  const unsent = journal.isComplete ? [] : idsIn(chosen).filter((id) => !sent.has(id));
  const held = new Set(journal.parcels ? await readCardIdsOf(connection, collection, giver) : unsent);
  const [toSend, gone] = [new Set(unsent.filter((id) => held.has(id))), unsent.filter((id) => !held.has(id))];
  const parcels = chosen
    .map(({ to, cardIds }) => ({ to, cardIds: cardIds.filter((id) => toSend.has(id)) }))
    .filter(({ cardIds }) => cardIds.length > 0);

  if (list !== undefined && parcels.length > 0) {
    const noun = cardNounOf(connection.deployment, collection);
    const terms = parcels.slice(0, PARCELS_SHOWN).map(({ to, cardIds }) => `${to} gets ${showIds(cardIds, noun)}.`);
    if (parcels.length > PARCELS_SHOWN)
      terms.push(`The list has ${countOf(parcels.length - PARCELS_SHOWN, "more row")}.`);
    await agreeTo(context, { terms }, `Send ${showParcels(parcels)}?`);
  }
  const transactions = await journal.recording(parcels, (recording) => sendCards(recording, collection, parcels));
  const decks = collection === "pepemon" ? await readDecksOf(connection, giver) : [];
  const broken = decks.filter(({ missingCardId }) => missingCardId !== null);
  return {
    json: {
      ...(list === undefined ? parcels[0] : { parcels, notHeld: gone }),
      brokenDeckIds: broken.map(({ id }) => id),
      transactions,
    },
    lines: [
      ...(parcels.length > 0
        ? [`Sent ${showParcels(parcels)}, in ${countOf(transactions.length, "transaction")}.`]
        : []),
      ...(unsent.length === 0 ? [`All the gifts of ${list} have been sent before.`] : []),
      ...(gone.length > 0 ? [`You no longer hold ${showIds(gone)} of this list, so this run left that out.`] : []),
      ...broken.map(({ id, name }) => `Your deck ${id}, ${name}, lacks a card and cannot play until you edit it.`),
    ],
  };
}
