import { z } from "zod";
import { type Cli, OWNS } from "../../../core/cli/command";
import { accountSchema, showValue } from "../../../core/formats";
import { addressesOf } from "../../../core/sdk";
import { readDemmortalRoyalty, setDemmortalRoyalty } from "../sdk";
import { showBps } from "./shared";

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
      const royalty = await (isChange
        ? setDemmortalRoyalty(connection, { bps, receiver })
        : readDemmortalRoyalty(connection));
      const isTreasury = royalty.receiver === addressesOf(connection, "demmortal").lottery;
      const goesTo = `${isTreasury ? "the treasury, " : ""}${royalty.receiver}`;
      return {
        json: royalty,
        lines: [`The royalty is ${isChange ? "now " : ""}${showBps(royalty.bps)}, and goes to ${goesTo}.`],
      };
    },
  });
}
