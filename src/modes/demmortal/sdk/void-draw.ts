import { z } from "zod";
import { addressSchema } from "../../../core/formats";
import {
  CannotCheckError,
  type Checker,
  checkExpiry,
  collectExpiry,
  compareFields,
  type Connection,
  expirySchema,
  isReleaseFinal,
  requireAskedFor,
  type Verification,
  verifyOnChain,
} from "../../../core/sdk";
import { recordedDrawSchema } from "../formats/evidence";
import { compareDraw, TREASURY_IS_TRUSTED } from "./check-draw";
import { readDraw } from "./draws";
import { decidingContracts, readGame, toRecordedDraw } from "./evidence";

const evidenceSchema = z.strictObject({
  lottery: addressSchema,
  dailyPrizeBps: z.int().min(0),
  draw: recordedDrawSchema,
  expiry: expirySchema,
});
/** A void draw's record, and what the source of chance says of its ticket. */
export type VoidDrawEvidence = z.infer<typeof evidenceSchema>;

/** Checks a void draw's proof, for `checkProof`. There is nothing to replay. */
export const voidDrawChecker: Checker<VoidDrawEvidence, null> = {
  kind: "void-draw",
  schema: evidenceSchema,
  subject: ({ draw }) => `Void draw ${draw.id}`,
  trusted: [
    TREASURY_IS_TRUSTED,
    "The draw's ticket, its period, and when it was voided are taken from the contract.",
    "`fairdeck verify season` checks the size of its deck, and that its prize is owed to nobody.",
  ],
  check({ draw, expiry, dailyPrizeBps }) {
    const subject = `draw ${draw.id}`;
    const differences = [
      ...compareFields(subject, draw, { status: "void", ticket: expiry.ticket }),
      ...checkExpiry(subject, expiry).differences,
      ...compareDraw({ dailyPrizeBps }, draw, draw.deckSize, null),
    ];
    return { replay: null, differences };
  },
};

/** Checks that a void draw's seed had expired, and that the draw awarded nothing. */
export async function verifyVoidDraw(
  connection: Connection,
  id: number,
): Promise<Verification<VoidDrawEvidence, null>> {
  const verification = await verifyOnChain(connection, voidDrawChecker, {
    contracts: decidingContracts(connection),
    async collect(chain) {
      const { contracts, dailyPrizeBps } = (await readGame(chain)).settings;
      const draw = await readDraw(chain, id);
      requireAskedFor("draw", id, draw);
      if (draw.status !== "void") throw new CannotCheckError(`draw ${id} is not void`);
      const expiry = await collectExpiry(chain, draw.ticket);
      return { lottery: contracts.lottery, dailyPrizeBps, draw: toRecordedDraw(draw), expiry };
    },
  });
  const isVoid = async (chain: Connection) => (await readDraw(chain, id)).status === "void";
  return { ...verification, final: await isReleaseFinal(connection, verification.proof.evidence.draw.ticket, isVoid) };
}
