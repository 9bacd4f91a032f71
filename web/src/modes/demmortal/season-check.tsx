import { useEffect, useRef } from "preact/hooks";
import type { SeasonReplay } from "../../../../src/modes/demmortal/sdk";
import { useSession } from "../../chain/session";
import { splitUrls } from "../../chain/use-network";
import { countOf, listOf, showDate } from "../../lib/format";
import { createStore } from "../../lib/store";
import { useTask } from "../../lib/use-task";
import { Panel } from "../../ui/layout";
import { Checking } from "../../ui/verdict";
import { checkSeason, type SeasonOnChain } from "./check-season";

type Asked = SeasonOnChain & { time: number };

/** The check outlives its screen, since it can take minutes. */
const lastAsked = createStore<Asked | undefined>(undefined);

export function seasonCoverage({ replay: { minted, draws, upgrades, burns } }: { replay: SeasonReplay }): string {
  const [settled, others] = [true, false].map((is) => draws.filter(({ status }) => (status === "settled") === is));
  const parts = [
    `the reveal of ${countOf(minted, "card")}`,
    countOf(settled.length, "settled draw"),
    ...(others.length > 0 ? [countOf(others.length, "void or pending draw")] : []),
    countOf(upgrades, "upgrade"),
    countOf(burns, "burn"),
  ];
  return `It covered ${listOf(parts)}, with every card's POTL and every prize.`;
}

function SeasonVerdict({ time, ...source }: Asked) {
  const task = useTask(["season", time], (tools) => checkSeason(source, tools), { gcTime: Infinity });
  const [box, wasRunning] = [useRef<HTMLDivElement>(null), useRef(task.running)];
  useEffect(() => void (wasRunning.current && box.current?.scrollIntoView({ block: "nearest" })), [task.running]);
  const covered = task.value?.kind === "season" && `${seasonCoverage(task.value)} Checked on ${showDate(time / 1000)}.`;
  return (
    <div ref={box}>
      <Checking task={task} covered={covered || undefined} />
    </div>
  );
}

export function SeasonCheck() {
  const { deployment, rpcUrl } = useSession().network;
  const asked = lastAsked.use();
  if (!deployment?.demmortal || !rpcUrl) return null;
  return (
    <Panel title="The whole season">
      <p class="note">Replay the lottery's reveal and every draw, and compare every card and every prize.</p>
      <button onClick={() => lastAsked.set({ deployment, rpc: splitUrls(rpcUrl), time: Date.now() })}>
        Check the whole season
      </button>
      {asked?.deployment.demmortal?.cards === deployment.demmortal.cards && (
        <SeasonVerdict key={asked.time} {...asked} />
      )}
    </Panel>
  );
}
