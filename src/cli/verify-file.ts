import { z } from "zod";
import type { Cli } from "../core/cli/command";
import type { Commands } from "../core/cli/mode";
import { reportVerdict, type VerdictExtras } from "../core/cli/verdict";
import { proofFormat } from "../core/formats";
import { readUserFile } from "../core/ops/files";
import { type FileVerdict, verifyFile } from "../core/sdk/verify-file";
import { MODE_MENU } from "../registry/commands";
import { loadCommands } from "./program";

function extrasOf(verdict: FileVerdict): VerdictExtras | undefined {
  type Teller = (verdict: FileVerdict) => VerdictExtras;
  const tell = MODE_MENU.map((entry) => loadCommands(entry).proofs?.[verdict.kind] as Teller | undefined).find(Boolean);
  return tell?.(verdict);
}

function register(cli: Cli): void {
  cli.command("verify file", {
    summary: "Replay a saved proof, with no network",
    args: { file: z.string().describe("a proof, as written by --save") },
    async run({ file }) {
      const verdict = verifyFile(await readUserFile(file, proofFormat));
      return reportVerdict(verdict, extrasOf(verdict));
    },
  });
}

export const commands: Commands = { register };
