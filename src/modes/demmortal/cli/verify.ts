import { type Cli, flag, VERIFIES } from "../../../core/cli/command";
import { countOf, table } from "../../../core/cli/layout";
import { reportVerdict, saveOption } from "../../../core/cli/verdict";
import { showEther, type Verdict } from "../../../core/sdk";
import { cardInDraw, type DrawWithDeck } from "../engine";
import type { DrawEvidence, SeasonEvidence } from "../formats/evidence";
import { readDraw, type SeasonReplay, verifyDraw, verifySeason, verifyVoidDraw, type VoidDrawEvidence } from "../sdk";
import { cardIdText, drawIdText } from "./shared";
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
        return `The record awards ${showEther(BigInt(amount))} to ${holder}, for card #${cardId}.`;
      }),
      ...(places ? ["", ...table(["Place", "Card", ""], places)] : []),
      ...(found ? ["", ...tellCardInDraw(found)] : []),
    ],
    json: { replay: { walk: replay.walk, deck }, card: found },
  };
}

/** What `reportVerdict` shows of a void draw. */
export function voidDrawExtras({ proof }: Verdict<VoidDrawEvidence, null>): { story: string[] } {
  const { id, prize } = proof.evidence.draw;
  const kept = `Its record awards nothing, and leaves the prize of ${showEther(BigInt(prize))} in the treasury.`;
  return { story: [`Draw ${id} is recorded as void: nobody settled it before its seed expired.`, kept] };
}

/** What `reportVerdict` shows of a season. */
export function seasonExtras(verdict: Verdict<SeasonEvidence, SeasonReplay>): { story: string[] } {
  const { minted, draws, burns, upgrades, potlEarned } = verdict.replay;
  const count = (status: string) => draws.filter((draw) => draw.status === status).length;
  const unplayed = ["void", "pending"].filter(count).map((status) => `, ${count(status)} ${status}`);
  return {
    story: [
      `Replayed the reveal of ${countOf(minted, "card")}, ${countOf(burns, "burn")} and ${countOf(upgrades, "upgrade")}.`,
      `Draws: ${count("settled")} settled${unplayed.join("")}. They gave out ${countOf(potlEarned, "POTL", "POTL")}.`,
      `Compared every card's traits, guild and POTL, and every result and prize, with the ${"code" in verdict ? "chain" : "file's record"}.`,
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
    uses: VERIFIES,
    async run({ id, card, wholeDeck, save }, context) {
      const connection = await context.connect();
      // An error is ignored here, since the verification will meet it too and report it.
      if ((await readDraw(connection, id).catch(() => undefined))?.status === "void") {
        const verification = await verifyVoidDraw(connection, id);
        return reportVerdict(verification, { ...voidDrawExtras(verification), save });
      }
      const verification = await verifyDraw(connection, id);
      return reportVerdict(verification, { ...drawExtras(verification, { card, wholeDeck }), save });
    },
  });

  cli.command("verify season", {
    summary: "Replay the reveal and every draw, and compare every card and prize with the chain",
    options: { save: saveOption },
    uses: VERIFIES,
    async run({ save }, context) {
      const verification = await verifySeason(await context.connect());
      return reportVerdict(verification, { ...seasonExtras(verification), save });
    },
  });
}
