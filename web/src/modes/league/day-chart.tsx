import type { DayStats } from "../../../../src/modes/league/engine";
import { showNumber } from "../../lib/format";

/** Beyond this many days, there is room only for the tallest bar's figure. */
const MAX_LABELLED_DAYS = 10;
/** A young season's bars are as narrow as those of a week. */
const MIN_COLUMNS = 7;

const dateOf = ({ day }: DayStats) =>
  new Date(day * 1000).toLocaleDateString("en-GB", { timeZone: "UTC", day: "numeric", month: "short" });

interface DayChartProps {
  title: string;
  days: DayStats[];
  value(day: DayStats): number;
  /** A part of the value, which is drawn in a second colour at the bottom of its bar. */
  part?(day: DayStats): number;
}

/** A bar for each UTC day. It is plain HTML, so that its text keeps its size on a phone. */
export function DayChart({ title, days, value, part }: DayChartProps) {
  const values = days.map(value);
  const highest = Math.max(...values);
  const isLabelled = (index: number) => days.length <= MAX_LABELLED_DAYS || index === values.indexOf(highest);
  const height = (count: number) => ({ "--full": String(count / highest) });
  const figures = days.map((day) => `${dateOf(day)}: ${showNumber(value(day))}`);
  return (
    <div
      class="day-chart"
      role="img"
      aria-label={`${title}. ${figures.join(", ")}`}
      style={{ width: `${100 * Math.min(1, days.length / MIN_COLUMNS)}%` }}
    >
      <div class="bars">
        {days.map((day, index) => (
          <div key={day.day} title={figures[index]}>
            {isLabelled(index) && showNumber(values[index])}
            <span style={height(values[index] - (part?.(day) ?? 0))} />
            {part && <span class="part" style={height(part(day))} />}
          </div>
        ))}
      </div>
      <div class="dates">
        <span>{dateOf(days[0])}</span>
        {days.length > 1 && <span>{dateOf(days[days.length - 1])}</span>}
      </div>
    </div>
  );
}
