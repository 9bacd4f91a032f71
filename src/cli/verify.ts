import { z } from "zod";
import { type Cli, VERIFIES } from "../core/cli/command";
import { table } from "../core/cli/layout";
import type { Commands } from "../core/cli/mode";
import { reportVerdict, type VerdictExtras } from "../core/cli/verdict";
import { proofFormat } from "../core/formats";
import { readUserFile } from "../core/ops/files";
import { type DeploymentVerdict, verifyDeployment } from "../core/sdk/verify-deployment";
import { type FileVerdict, verifyFile } from "../core/sdk/verify-file";
import { MODE_MENU } from "../registry/commands";
import { loadCommands } from "./program";

function extrasOf(verdict: FileVerdict): VerdictExtras | undefined {
  type Teller = (verdict: FileVerdict) => VerdictExtras;
  const tell = MODE_MENU.map((entry) => loadCommands(entry).proofs?.[verdict.kind] as Teller | undefined).find(Boolean);
  return tell?.(verdict);
}

const paragraph = (title: string, sentences: string[]) =>
  sentences.length === 0 ? [] : [title, ...sentences.map((sentence) => `  ${sentence}`), ""];

function deploymentLines({ status, problems, notes, code, terms, powers }: DeploymentVerdict): string[] {
  const rows = code.contracts.map(({ name, address, release }) => [name, address, release ?? "unknown"]);
  const hasConstructors = code.contracts.some(({ creation }) => creation !== undefined);
  return [
    ...table(["Contract", "Address", "Release"], rows),
    "",
    ...paragraph("Terms", terms),
    ...paragraph("Who can do what", powers),
    ...paragraph("Notes", [
      ...notes,
      ...(hasConstructors ? [] : ["The constructors were not checked. To check them, give --transactions."]),
    ]),
    ...paragraph("Problems", problems),
    status === "match"
      ? "This deployment is as published. No owner can change a result or take a player's money."
      : "This deployment is NOT as published. Do not pay into it.",
  ];
}

function register(cli: Cli): void {
  cli.command("verify deployment", {
    summary: "Check every contract's code and wiring and the sources of chance, and show the terms and who has power",
    uses: VERIFIES,
    async run(_, context) {
      const verdict = await verifyDeployment(await context.connect());
      return { json: verdict, lines: deploymentLines(verdict), exitCode: verdict.status === "match" ? 0 : 1 };
    },
  });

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
