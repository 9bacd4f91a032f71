import { cardInDraw, type DrawWithDeck } from "../../engine";
import type { DrawEvidence, SeasonEvidence } from "../../formats";
import { type SeasonReplay, type Verdict, verifyDraw, verifySeason } from "../../sdk";
import { type Cli, flag, READS } from "../command";
import { countOf, table } from "../layout";
import { reportVerdict, saveOption } from "../verdict";
import { cardIdText, drawIdText, showEther } from "./shared";
import { showCard, tellCardInDraw, tellDraw } from "./story";

/** What `reportVerdict` shows of a draw. The whole deck is long, so it is left out unless asked for. */
export function drawExtras(
  { proof, replay }: Verdict<DrawEvidence, DrawWithDeck>,
  { card, wholeDeck = false }: { card?: number; wholeDeck?: boolean } = {},
): { story: string[]; json: object } {
  const { id, weekly, prize, shares } = proof.evidence.draw;
  const found = card === undefined ? undefined : cardInDraw(replay, card);
  const deck = wholeDeck ? replay.deck : undefined;
  const places = deck?.map((entry, index) => [index + 1, showCard(entry.card), entry.illusion ? "illusion" : ""]);
  return {
    story: [
      `Draw ${id}, a ${weekly ? "weekly" : "daily"} one for ${showEther(BigInt(prize))}, as replayed:`,
      ...tellDraw(replay.walk),
      ...shares.map(({ cardId, holder, amount }) => {
        return `The contract awards ${showEther(BigInt(amount))} to ${holder}, for card #${cardId}.`;
      }),
      ...(places ? ["", ...table(["Place", "Card", ""], places)] : []),
      ...(found ? ["", ...tellCardInDraw(found)] : []),
    ],
    json: { replay: { walk: replay.walk, deck }, card: found },
  };
}

/** What `reportVerdict` shows of a season. */
export function seasonExtras({ replay }: Verdict<SeasonEvidence, SeasonReplay>): { story: string[] } {
  const { minted, draws, burns, upgrades, potlEarned } = replay;
  const count = (status: string) => draws.filter((draw) => draw.status === status).length;
  const unplayed = ["void", "pending"].filter(count).map((status) => `, ${count(status)} ${status}`);
  return {
    story: [
      `Replayed the reveal of ${countOf(minted, "card")}, ${countOf(burns, "burn")} and ${countOf(upgrades, "upgrade")}.`,
      `Draws: ${count("settled")} settled${unplayed.join("")}. They gave out ${countOf(potlEarned, "POTL", "POTL")}.`,
      "Compared every card's traits, guild and POTL, and every result and prize, with the chain.",
    ],
  };
}

export function registerVerifyCommands(cli: Cli): void {
  cli.command("verify draw", {
    summary: "Replay a draw from its seed, tell its story, and compare it with the contract's record",
    args: { id: drawIdText.describe("the draw's id") },
    options: {
      card: cardIdText.optional().describe("also say where this card stood in the shuffled deck"),
      wholeDeck: flag("also list the whole shuffled deck"),
      save: saveOption,
    },
    uses: READS,
    async run({ id, card, wholeDeck, save }, context) {
      const verification = await verifyDraw(await context.connect(), id);
      return reportVerdict(verification, { ...drawExtras(verification, { card, wholeDeck }), save });
    },
  });

  cli.command("verify season", {
    summary: "Replay the reveal and every draw, and compare every card and prize with the chain",
    options: { save: saveOption },
    uses: READS,
    async run({ save }, context) {
      const verification = await verifySeason(await context.connect());
      return reportVerdict(verification, { ...seasonExtras(verification), save });
    },
  });
}
