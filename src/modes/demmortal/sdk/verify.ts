import { type Connection, type Verification, verifyOnChain } from "../../../core/sdk";
import type { DrawWithDeck } from "../engine";
import type { DrawEvidence, SeasonEvidence } from "../formats/evidence";
import { drawChecker } from "./check-draw";
import { seasonChecker, type SeasonReplay } from "./check-season";
import { drawCollector, seasonCollector } from "./evidence";

/**
 * Replays a settled draw on the deck that it played. Pass the `replay` to `cardInDraw` to find a card in it.
 * @example
 * const { status, differences, proof } = await verifyDraw(connection, 12);
 * await writeFile("draw-12.json", toJson(proof));
 */
export async function verifyDraw(
  connection: Connection,
  id: number,
): Promise<Verification<DrawEvidence, DrawWithDeck>> {
  return verifyOnChain(connection, drawChecker, drawCollector(connection, id));
}

/** Replays the reveal and every draw, burn and upgrade, and compares every card and every prize with the chain. */
export async function verifySeason(connection: Connection): Promise<Verification<SeasonEvidence, SeasonReplay>> {
  return verifyOnChain(connection, seasonChecker, seasonCollector(connection));
}
