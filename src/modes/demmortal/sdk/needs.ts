import { countOf } from "../../../core/formats";
import { showEther } from "../../../core/formats/display";
import type { Connection, Need } from "../../../core/sdk";
import { readDuePieces } from "./drops";
import { readPrizes } from "./treasury";

/** An account's unclaimed prizes and craft pieces. */
export async function readLotteryNeeds(connection: Connection, account: string): Promise<Need[]> {
  const owed = (await readPrizes(connection, account)).filter(({ claimed }) => !claimed);
  const total = owed.reduce((sum, { amount }) => sum + amount, 0n);
  const prizes = {
    id: "claim prizes",
    text: `Claim ${showEther(total)} of lottery prizes.`,
    command: "lottery claim",
  };
  const pieces = (await readDuePieces(connection, account)).map(({ drop, cardIds }) => ({
    id: `claim drop ${drop.id}`,
    text: `Claim ${countOf(cardIds.length, "piece")} of craft drop ${drop.id}.`,
    command: `lottery drop claim ${drop.id}`,
  }));
  return [...(owed.length > 0 ? [prizes] : []), ...pieces].map((need) => ({
    ...need,
    kind: "collect",
    route: "claims",
  }));
}
