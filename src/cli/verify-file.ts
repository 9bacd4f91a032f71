import { z } from "zod";
import { type FileVerdict, proofFormat, verifyFile } from "../sdk";
import type { Cli } from "./command";
import { drawExtras, seasonExtras } from "./demmortal";
import { packStory } from "./economy/verify";
import { readUserFile } from "./files";
import { battleStory } from "./pepemon";
import { reportVerdict } from "./verdict";

function extrasOf(verdict: FileVerdict): { story: string[]; json?: object } {
  switch (verdict.kind) {
    case "draw":
      return drawExtras(verdict);
    case "season":
      return seasonExtras(verdict);
    case "battle":
      return { story: battleStory(verdict) };
    case "pack":
      return { story: packStory(verdict) };
  }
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
