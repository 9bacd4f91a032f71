import { type Cli, VERIFIES } from "../../../core/cli/command";
import { table } from "../../../core/cli/layout";
import { reportVerdict, saveOption } from "../../../core/cli/verdict";
import { wholeNumberText } from "../../../core/formats";
import type { Verdict } from "../../../core/sdk";
import { type PackEvidence, type PackReplay, verifyPack } from "../sdk";

/** The replayed pack, card by card. */
export function packStory({ proof, replay }: Verdict<PackEvidence, PackReplay>): string[] {
  const { packId, buyer, status, catalogue, format } = proof.evidence;
  const rows = replay.designIds.map((designId, position) => {
    const design: (typeof catalogue)[number] | undefined = catalogue[designId - 1];
    return [design?.name ?? `design ${designId}`, design?.rarity ?? "", replay.drawn.at(position)?.roll ?? "fixed"];
  });
  if (status === "refunded") return [`Pack ${packId}, bought by ${buyer}, was refunded because drand had stopped.`];
  const legal = format?.limits.filter((limit) => limit > 0).length || catalogue.length;
  const source = status === "opened" ? `drew from ${legal} designs` : "expired unopened";
  return [
    `Pack ${packId}, bought by ${buyer}, ${source}. Its replay gives:`,
    ...table(["Name", "Rarity", "Roll"], rows),
  ];
}

export function registerVerifyPackCommand(cli: Cli): void {
  cli.command("verify pack", {
    summary: "Replay a booster pack, and compare it with the shop's record and the cards minted",
    args: { id: wholeNumberText(1).describe("the pack's id") },
    options: { save: saveOption },
    uses: VERIFIES,
    async run({ id, save }, context) {
      const verification = await verifyPack(await context.connect(), id);
      return reportVerdict(verification, { story: packStory(verification), save });
    },
  });
}
