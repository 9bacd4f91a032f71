import { accountSchema } from "../../formats";
import { acceptOwnership, offerOwnership, readOwnership } from "../../ops/ownership";
import { accountOf, type Connection, doubtAccount } from "../../sdk";
import { type Cli, OWNS, READS, type Report } from "../command";
import { table } from "../layout";

async function reportOwnership(connection: Connection, extra: object = {}): Promise<Report> {
  const contracts = await readOwnership(connection);
  const rows = contracts.map(({ contract, owner, pendingOwner }) => [
    contract,
    owner ?? "nobody",
    pendingOwner ?? "nobody",
  ]);
  return { json: { contracts, ...extra }, lines: table(["Contract", "Owner", "Offered to"], rows) };
}

export function registerOwnershipCommands(cli: Cli): void {
  cli.command("ownership show", {
    summary: "List each contract that has an owner",
    uses: READS,
    run: async (_, context) => reportOwnership(await context.connect()),
  });
  cli.command("ownership offer", {
    summary: "Offer every contract that you own to another account",
    args: { to: accountSchema.describe("the next owner") },
    uses: OWNS,
    async run({ to }, context) {
      const connection = await context.connectToSend();
      await context.review({
        terms: [`Once ${to} accepts, it has the owner's powers, and all income for which no receiver is named.`],
        doubts: doubtAccount(connection.deployment, to),
      });
      return reportOwnership(connection, { transactions: await offerOwnership(connection, to) });
    },
  });
  cli.command("ownership accept", {
    summary: "Take every contract that you have been offered",
    uses: OWNS,
    async run(_, context) {
      const connection = await context.connectToSend();
      const account = await accountOf(connection);
      const offered = (await readOwnership(connection)).filter(({ pendingOwner }) => pendingOwner === account);
      await context.review({ terms: offered.map(({ contract }) => `This makes ${account} the owner of ${contract}.`) });
      return reportOwnership(connection, { transactions: await acceptOwnership(connection) });
    },
  });
}
