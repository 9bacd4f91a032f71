import { COLLECTION_SIZE } from "../../engine";
import { addressSchema, wholeNumberText } from "../../formats";
import {
  type Connection,
  type DemmortalCollection,
  describeCollectionPhase,
  mintDemmortalCards,
  readDemmortalCollection,
  readSaleProceeds,
  withdrawSaleProceeds,
} from "../../sdk";
import { type Cli, READS, SENDS } from "../command";
import { countOf, showNumber, showTime } from "../layout";
import { etherReport, showBps, showEther, showTicket } from "./shared";

function phaseDetails(connection: Connection, collection: DemmortalCollection): string[] {
  const { phase, price, maxPerMint, deadline, treasuryBps, revealTicket, dealt, supply, deckSize } = collection;
  if (phase === "revealed") return [`The deck has ${countOf(supply, "live card")} in ${countOf(deckSize, "place")}.`];
  if (revealTicket !== null) {
    return [`The seed comes from ${showTicket(connection, revealTicket)}. Dealt so far: ${countOf(dealt, "card")}.`];
  }
  if (phase === "closed") return ["Anyone can go on with `fairdeck lottery commit-reveal`."];
  return [
    `A card costs ${showEther(price)}, of which ${showBps(treasuryBps)} goes to the treasury.`,
    `Up to ${countOf(maxPerMint, "card")} in one mint, until ${showTime(deadline)}.`,
  ];
}

export function registerSaleCommands(cli: Cli): void {
  cli.command("lottery sale", {
    summary: "Show the sale's terms, and how far the sale and the reveal have come",
    uses: READS,
    async run(_, context) {
      const connection = await context.connect();
      const collection = await readDemmortalCollection(connection);
      const proceeds = await readSaleProceeds(connection);
      const minted = `${showNumber(collection.minted)} of ${countOf(COLLECTION_SIZE, "card")} minted`;
      return etherReport({ ...collection, proceeds }, [
        `${minted}; ${describeCollectionPhase(collection.phase)}.`,
        ...phaseDetails(connection, collection),
        `The operator can withdraw ${showEther(proceeds)}.`,
      ]);
    },
  });

  cli.command("lottery mint", {
    summary: "Buy cards, which stay hidden until the reveal",
    args: { quantity: wholeNumberText(1, COLLECTION_SIZE).prefault("1").describe("how many") },
    uses: SENDS,
    async run({ quantity }, context) {
      const minted = await mintDemmortalCards(await context.connectToSend(), quantity);
      const { ids, paid } = minted;
      const range = quantity === 1 ? `card #${ids[0]}` : `cards #${ids[0]} to #${ids.at(-1)}`;
      return etherReport(minted, [`Minted ${range} for ${showEther(paid)}.`]);
    },
  });

  cli.command("lottery withdraw", {
    summary: "Withdraw the operator's share of the sale (owner only)",
    options: { to: addressSchema.optional().describe("the receiver (default: your account)") },
    uses: SENDS,
    async run({ to }, context) {
      const withdrawal = await withdrawSaleProceeds(await context.connectToSend(), to);
      return etherReport(withdrawal, [`Sent ${showEther(withdrawal.amount)} to ${withdrawal.to}.`]);
    },
  });
}
