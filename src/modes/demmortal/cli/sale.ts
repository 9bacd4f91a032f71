import { type Cli, OWNS, READS } from "../../../core/cli/command";
import { countOf, showNumber, showTime, table } from "../../../core/cli/layout";
import { addressSchema } from "../../../core/formats";
import { addressesOf, type Connection, doubtAccount, readEtherBalance, showBps, showEther } from "../../../core/sdk";
import {
  type DemmortalCollection,
  describeCollectionPhase,
  readDemmortalCollection,
  readDemmortalEdition,
  readSalePhases,
  readSaleProceeds,
  type SalePhase,
  withdrawSaleProceeds,
} from "../sdk";
import { etherReport, showTicket } from "./shared";

function phaseTable(phases: SalePhase[]): string[] {
  const rows = phases.map(({ number, start, end, price, maxPerWallet, allowlist }) => {
    return [
      number,
      showTime(start),
      showTime(end),
      showEther(price),
      maxPerWallet,
      allowlist ? "an allowlist" : "anyone",
    ];
  });
  return table(["Phase", "From", "Until", "Price", "Cards a wallet", "Open to"], rows);
}

function phaseDetails(connection: Connection, collection: DemmortalCollection, phases: SalePhase[]): string[] {
  const { phase, price, maxPerMint, deadline, treasuryBps, revealTicket, dealt, supply, deckSize } = collection;
  if (phase === "revealed") return [`The deck has ${countOf(supply, "live card")} in ${countOf(deckSize, "place")}.`];
  if (revealTicket !== null) {
    return [`The seed comes from ${showTicket(connection, revealTicket)}. Dealt so far: ${countOf(dealt, "card")}.`];
  }
  if (phase === "closed") return ["Anyone can go on with `fairdeck lottery commit-reveal`."];
  if (phases.length > 0) {
    return [
      ...phaseTable(phases),
      `${showBps(treasuryBps)} goes to the treasury. \`fairdeck lottery may-mint\` says when an account may buy.`,
    ];
  }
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
      const edition = await readDemmortalEdition(connection);
      const phases = await readSalePhases(connection, edition);
      const { size, reserve } = edition;
      const minted = `${showNumber(collection.minted)} of ${countOf(size, "card")} minted`;
      const isPhased = collection.phase === "sale" && phases.length > 0;
      const progress = isPhased ? "they are sold in phases" : describeCollectionPhase(collection.phase);
      return etherReport({ ...collection, ...edition, phases, proceeds }, [
        `${minted}; ${progress}.`,
        ...(reserve
          ? [`The team's reserve is the first ${countOf(reserve.cards, "card")}, minted blind to ${reserve.to}.`]
          : []),
        ...phaseDetails(connection, collection, phases),
        `The operator can withdraw ${showEther(proceeds)}.`,
      ]);
    },
  });

  cli.command("lottery withdraw", {
    summary: "Withdraw the operator's share of the sale (owner only)",
    options: { to: addressSchema.optional().describe("the receiver (default: your account)") },
    uses: OWNS,
    async run({ to }, context) {
      const connection = await context.connectToSend();
      const { cards, lottery } = addressesOf(connection, "demmortal");
      const receiver = await context.addressOr(to);
      await context.review({
        terms: [`This sends ${showEther(await readEtherBalance(connection, cards))} to ${receiver}.`],
        doubts: receiver === lottery ? [] : doubtAccount(connection.deployment, receiver),
      });
      const withdrawal = await withdrawSaleProceeds(connection, receiver);
      return etherReport(withdrawal, [`Sent ${showEther(withdrawal.amount)} to ${withdrawal.to}.`]);
    },
  });
}
