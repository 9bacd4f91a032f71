import type { DayStats } from "../../../../src/modes/league/engine";
import { type LeagueStats, type NamedUse, readLeagueStats } from "../../../../src/modes/league/sdk";
import { useCreature } from "../../chain/brand";
import { useRead } from "../../chain/use-read";
import { countOf, showNumber, showPercent } from "../../lib/format";
import { href, useVisitState } from "../../lib/route";
import { SelectField } from "../../ui/forms";
import { Facts, Page, Panel } from "../../ui/layout";
import { UserText } from "../../ui/names";
import { Batched } from "../../ui/pager";
import { Empty, Loaded } from "../../ui/status";

const CHART = { width: 400, height: 130, top: 16, bottom: 18, widestBar: 40 };

const dateOf = (day: number) =>
  new Date(day * 1000).toLocaleDateString("en-GB", { timeZone: "UTC", day: "numeric", month: "short" });
const shareOf = (part: number, whole: number) =>
  whole > 0 ? `${showPercent(part / whole)} of ${showNumber(whole)}` : undefined;

/** A bar for each day. `part` is drawn darker, at the foot of its bar. */
function DayChart({
  days,
  noun,
  value,
  part,
}: {
  days: DayStats[];
  noun: string;
  value(day: DayStats): number;
  part?(day: DayStats): number;
}) {
  const { width, height, top, bottom, widestBar } = CHART;
  const [most, step] = [Math.max(...days.map(value)), Math.min(width / days.length, widestBar)];
  const bar = (index: number, count: number) => {
    const size = (count / most) * (height - top - bottom);
    return { x: index * step, y: height - bottom - size, width: 0.8 * step, height: size };
  };
  const label = `${noun}s by day: ${days.map((row) => `${dateOf(row.day)} ${value(row)}`).join(", ")}`;
  return (
    <svg class="day-chart" viewBox={`0 0 ${width} ${height}`} role="img" aria-label={label}>
      <text y="12">At most {countOf(most, noun.toLowerCase())} in a day</text>
      {days.map((row, index) => (
        <g key={row.day}>
          <title>{`${dateOf(row.day)}: ${countOf(value(row), noun.toLowerCase())}`}</title>
          <rect {...bar(index, value(row))} />
          {part && <rect class="part" {...bar(index, part(row))} />}
        </g>
      ))}
      <text y={height - 4}>{dateOf(days[0].day)}</text>
      {days.length > 2 && (
        <text x={(days.length - 0.2) * step} y={height - 4} text-anchor="end">
          {dateOf(days[days.length - 1].day)}
        </text>
      )}
    </svg>
  );
}

/** A share, with its interval as text and as a band on a scale from 0 to 100%. */
function Rate({ value, low, high }: NamedUse["playRate"]) {
  return (
    <td>
      <b>{showPercent(value)}</b>{" "}
      <span class="note">
        {showPercent(low)} to {showPercent(high)}
      </span>
      <svg class="interval" viewBox="0 0 100 6" preserveAspectRatio="none" aria-hidden="true">
        <rect width="100" height="6" />
        <rect class="band" x={100 * low} width={100 * (high - low)} height="6" />
        <rect class="mark" x={Math.min(100 * value, 99)} width="1" height="6" />
      </svg>
    </td>
  );
}

function Uses({ title, uses }: { title: string; uses: NamedUse[] }) {
  return (
    <Panel title={title}>
      <Batched name={title} items={uses} size={20}>
        {(shown) => (
          <table aria-label={title}>
            <thead>
              <tr>
                <th>Name</th>
                <th>Play rate</th>
                <th>Win rate</th>
              </tr>
            </thead>
            <tbody>
              {shown.map((use) => (
                <tr key={use.id}>
                  <td>
                    <UserText text={use.name} />
                    <p class="note">
                      {countOf(use.battles, "battle")}, {countOf(use.players, "player")}
                    </p>
                  </td>
                  <Rate {...use.playRate} />
                  <Rate value={use.winRate} low={use.low} high={use.high} />
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </Batched>
    </Panel>
  );
}

function Stats({ seasonId, battles, fights, days, retention, pepemon, cards }: LeagueStats) {
  const creature = useCreature();
  if (battles === 0) return <Empty>Season {seasonId} has no battle yet.</Empty>;
  return (
    <>
      <Panel title={`Season ${seasonId}`} aside={<a href={href("seasons", seasonId)}>Its standings</a>}>
        <Facts
          facts={{
            Battles: showNumber(battles),
            Players: showNumber(retention.players),
            "Came back": shareOf(retention.returned, retention.players),
            "Came back the next day": shareOf(retention.nextDay.returned, retention.nextDay.players),
          }}
        />
      </Panel>
      <div class="columns">
        <Panel title="Battles by day">
          <DayChart days={days} noun="Battle" value={(day) => day.battles} />
        </Panel>
        <Panel title="Players by day">
          <DayChart
            days={days}
            noun="Player"
            value={(day) => day.players}
            part={(day) => day.players - day.newPlayers}
          />
          <p class="note">The green part of a bar is the players who had played before.</p>
        </Panel>
      </div>
      <p class="note">
        These rates cover {countOf(fights, "battle")}, and count only the deck that the player entered, not its foe.
        Each range is a 95% confidence interval.
      </p>
      {fights > 0 && <Uses title={creature.many} uses={pepemon} />}
      {fights > 0 && <Uses title="Action cards" uses={cards} />}
    </>
  );
}

/** It is read once for each visit, since following every battle would read the whole season again. */
export function StatsPage({ id }: { id?: number }) {
  const [decks, setDecks] = useVisitState("stats/decks", "all");
  const task = useRead({
    key: ["league stats", id, decks],
    read: (chain) => readLeagueStats(chain, { seasonId: id, ownDecks: decks === "own" }),
  });
  const options: [string, string][] = [
    ["all", "All decks"],
    ["own", "Players' own decks"],
  ];
  return (
    <Page
      title="Stats"
      lead={
        <>
          Who plays the league, and which cards win. The coach in <a href={href("builder")}>the deck builder</a> can
          play against these decks.
        </>
      }
      actions={
        <>
          <SelectField label="Decks to count" value={decks} onChange={setDecks} options={options} />
          <button onClick={task.retry}>Refresh</button>
        </>
      }
    >
      <Loaded task={task}>{(stats) => <Stats {...stats} />}</Loaded>
    </Page>
  );
}
