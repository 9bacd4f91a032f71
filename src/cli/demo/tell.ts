import { type Anvil, shippedSettings } from "../../ops";
import type { Report } from "../command";
import type { Context } from "../context";
import { playSmallDeck, playWeek } from "./lottery";
import { playNewcomer } from "./newcomer";
import { saveRun } from "./saved-run";
import { type Act, DAY_SECONDS, setMainStage, setStage } from "./stage";

async function playUpgrade(anvil: Anvil, context: Context): Promise<Act> {
  const local = shippedSettings("local");
  const settings = { ...local, pepemon: undefined, demmortal: { ...local.demmortal, periodSeconds: DAY_SECONDS } };
  return playSmallDeck(await setStage(anvil, settings, context.progress), context.progress);
}

/** Plays the demo, and tells what happened in it. */
export async function tellDemo(anvil: Anvil, context: Context, out?: string): Promise<Report> {
  const stage = await setMainStage(anvil, context.progress);
  const acts = [
    await playWeek(stage, context.progress),
    await playUpgrade(anvil, context),
    await playNewcomer(stage, context.progress),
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
      `${matched} of ${checks.length} checks match. The local chain is stopped.`,
      out === undefined
        ? "To play in a browser, run the demo with --serve."
        : `The deployment record and the proofs are in ${out}.`,
    ],
    exitCode: allMatch ? 0 : 1,
  };
}
