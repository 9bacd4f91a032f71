import { Fragment } from "preact";
import { useRef } from "preact/hooks";
import type { Fighter, WinRate } from "../../../../../src/modes/pepemon/engine";
import { showNumber, showPercent } from "../../../lib/format";
import { type Task, useTask } from "../../../lib/use-task";
import { Meter } from "../../../ui/layout";
import { Loaded } from "../../../ui/status";
import { type Contender, fighterIn } from "../contenders";
import { winRatesInWorker } from "./battle-jobs";

export const BATTLES_PER_FOE = 1000;

const TYPING_PAUSE_MS = 150;

/** The rate against each foe, measured in a worker. */
export function useWinRates(deck: Contender | undefined, foes: readonly Contender[]): Task<WinRate[]> {
  const fighter = deck && fighterIn(deck);
  return useTask(
    ["win rates", fighter, foes.map(fighterIn)],
    async ({ report, stopWithScreen }) => {
      const signal = stopWithScreen();
      await new Promise((resolve) => setTimeout(resolve, TYPING_PAUSE_MS));
      const job = { fighter: fighter as Fighter, foes: foes.map(fighterIn), battles: BATTLES_PER_FOE };
      return winRatesInWorker(job, report, signal);
    },
    { enabled: fighter !== undefined },
  );
}

export function overallRate(rates: readonly WinRate[]): string {
  return showPercent(rates.reduce((sum, { winRate }) => sum + winRate, 0) / rates.length);
}

/** Keeps the last figures in sight, dimmed, while the next ones are measured. */
export function WinRates({ task, foes }: { task: Task<WinRate[]>; foes: readonly Contender[] }) {
  const last = useRef(task.value);
  const rates = (last.current = task.value ?? last.current);
  return (
    <div class="win-rates" role="group" aria-label="Win rate" aria-busy={task.running}>
      {rates && (
        <>
          <p class="rate">
            <b>{overallRate(rates)}</b> wins against the starter decks
          </p>
          <div class="rates">
            {rates.map(({ winRate }, index) => (
              <Fragment key={index}>
                <span>{foes[index].name}</span>
                <Meter value={Math.round(winRate * 100)} max={100} label={`Against ${foes[index].name}`} />
                <b>{showPercent(winRate)}</b>
              </Fragment>
            ))}
          </div>
        </>
      )}
      <Loaded task={task} step="Fighting">
        {() => (
          <p class="note">
            {showNumber(BATTLES_PER_FOE)} battles against each deck, so each rate is accurate to about 3 percentage
            points.
          </p>
        )}
      </Loaded>
    </div>
  );
}
