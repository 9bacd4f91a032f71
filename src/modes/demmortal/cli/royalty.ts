import { z } from "zod";
import { type Cli, OWNS } from "../../../core/cli/command";
import { accountSchema, showValue } from "../../../core/formats";
import { addressesOf, doubtAccount, doubtShare, showBps } from "../../../core/sdk";
import { type DemmortalRoyalty, readDemmortalRoyalty, setDemmortalRoyalty } from "../sdk";

/** In basis points. */
const percentText = z
  .string()
  .trim()
  .regex(/^\d{1,2}(\.\d{1,2}0*)? ?%?$/, {
    error: ({ input }) => `must be a percentage from 0 to 10, such as 2.5, not ${showValue(input)}`,
  })
  .transform((text) => Math.round(100 * parseFloat(text)));

export function registerRoyaltyCommand(cli: Cli): void {
  cli.command("lottery royalty", {
    summary: "Show the royalty of cards and pieces, or change it (owner only)",
    options: {
      percent: percentText.optional().describe("its new rate, from 0 to 10, such as 2.5"),
      to: accountSchema.optional().describe("its new receiver"),
    },
    uses: OWNS,
    async run({ percent: bps, to: receiver }, context) {
      const isChange = bps !== undefined || receiver !== undefined;
      const connection = await (isChange ? context.connectToSend() : context.connect());
      const { lottery } = addressesOf(connection, "demmortal");
      const tell = (royalty: DemmortalRoyalty, verb: string) =>
        `The royalty ${verb} ${showBps(royalty.bps)}, and goes to ${royalty.receiver === lottery ? "the treasury, " : ""}${royalty.receiver}.`;
      const before = await readDemmortalRoyalty(connection);
      if (!isChange) return { json: before, lines: [tell(before, "is")] };

      const planned = { bps: bps ?? before.bps, receiver: receiver ?? before.receiver };
      await context.review({
        terms: [tell(before, "is"), `It will be ${showBps(planned.bps)}, and go to ${planned.receiver}.`],
        doubts: [
          ...doubtShare("The royalty", bps ?? 0),
          ...(planned.receiver === lottery ? [] : doubtAccount(connection.deployment, planned.receiver)),
        ],
      });
      const royalty = await setDemmortalRoyalty(connection, planned);
      return { json: royalty, lines: [tell(royalty, "is now")] };
    },
  });
}
