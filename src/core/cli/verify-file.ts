import { z } from "zod";
import { MODE_COMMANDS } from "../../registry/commands";
import { proofFormat } from "../formats";
import { type FileVerdict, verifyFile } from "../sdk/verify-file";
import type { Cli } from "./command";
import { readUserFile } from "./files";
import { reportVerdict, type VerdictExtras } from "./verdict";

function extrasOf(verdict: FileVerdict): VerdictExtras | undefined {
  type Teller = (verdict: FileVerdict) => VerdictExtras;
  const tell = MODE_COMMANDS.map(({ proofs }) => proofs[verdict.kind] as Teller | undefined).find(Boolean);
  return tell?.(verdict);
}

export function registerVerifyFileCommand(cli: Cli): void {
  cli.command("verify file", {
    summary: "Replay a saved proof, with no network",
    args: { file: z.string().describe("a proof, as written by --save") },
    async run({ file }) {
      const verdict = verifyFile(await readUserFile(file, proofFormat));
      return reportVerdict(verdict, extrasOf(verdict));
    },
  });
}
