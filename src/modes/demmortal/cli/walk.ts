import { z } from "zod";
import type { Cli } from "../../../core/cli/command";
import { readUserFile } from "../../../core/cli/files";
import { walkScenario } from "../engine";
import { walkScenarioFormat } from "../formats/scenario";
import { tellDraw } from "./story";

export function registerWalkCommand(cli: Cli): void {
  cli.command("lottery walk", {
    summary: "Play a deck that is already shuffled, with no chain",
    args: { file: z.string().describe("a scenario file, as in docs/demmortal-rules.md") },
    async run({ file }) {
      const walk = walkScenario(await readUserFile(file, walkScenarioFormat));
      return { json: walk, lines: tellDraw(walk) };
    },
  });
}
