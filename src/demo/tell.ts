import type { Report } from "../core/cli/command";
import type { Anvil } from "../core/ops/anvil";
import { shippedSettings } from "../core/ops/networks";
import { playLeague } from "./league";
import { playSmallDeck, playWeek } from "./lottery";
import { playMarket } from "./market";
import type { Narrator } from "./narrator";
import { playNewcomer } from "./newcomer";
import { saveRun } from "./saved-run";
import { type Act, DAY_SECONDS, setMainStage, setStage } from "./stage";
import { playTournament } from "./tournament";

async function playUpgrade(anvil: Anvil, narrator: Narrator): Promise<Act> {
  const local = shippedSettings("local");
  const demmortal = { ...local.demmortal, periodSeconds: DAY_SECONDS };
  const settings = { ...local, pepemon: undefined, market: undefined, demmortal };
  return playSmallDeck(await setStage(anvil, settings, narrator));
}

/** Plays the demo, and tells what happened in it. */
export async function tellDemo(anvil: Anvil, narrator: Narrator, ended: AbortSignal, out?: string): Promise<Report> {
  const stage = await setMainStage(anvil, narrator, ended);
  const acts = [
    await playWeek(stage),
    await playUpgrade(anvil, narrator),
    await playNewcomer(stage),
    await playLeague(stage),
    await playTournament(stage),
    await playMarket(stage),
  ];
  if (out !== undefined) await saveRun(out, stage, acts);

  const checks = acts
    .flatMap((act) => act.checks)
    .map(({ name, verification: { kind, subject, status, differences } }) => ({
      name,
      kind,
      subject,
      status,
      differences,
    }));
  const matched = checks.filter(({ status }) => status === "match").length;
  const allMatch = matched === checks.length;
  return {
    json: { status: allMatch ? "match" : "mismatch", deployment: stage.reader.deployment, checks },
    lines: [
      ...acts.flatMap(({ lines }) => [...lines, ""]),
      `${matched} of ${checks.length} results match their replays from the seeds. The local chain is stopped.`,
      out === undefined
        ? "Run the demo with --serve to play in a browser, or with --verbose for every round and turn."
        : `The deployment record and the proofs are in ${out}.`,
    ],
    exitCode: allMatch ? 0 : 1,
  };
}
