import { type Cli, SENDS } from "../../../core/cli/command";
import { accountArgument } from "../../../core/cli/context";
import { countOf, table } from "../../../core/cli/layout";
import { readCraftPieces } from "../sdk";

export function registerPiecesCommand(cli: Cli): void {
  cli.command("lottery pieces", {
    summary: "List a holder's craft pieces",
    args: { address: accountArgument },
    uses: SENDS,
    async run({ address }, context) {
      const holder = await context.addressOr(address);
      const pieces = await readCraftPieces(await context.connect(), holder);
      const rows = pieces.map(({ id, dropId, dropName, cardId }) => [id, dropId, dropName, cardId]);
      return {
        json: { holder, pieces },
        lines: [
          `${holder} holds ${countOf(pieces.length, "craft piece")}.`,
          ...(rows.length > 0 ? table(["Id", "Drop", "Name", "Smith"], rows) : []),
        ],
      };
    },
  });
}
