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
import { DayChart } from "./day-chart";

const shareOf = (part: number, whole: number) =>
  whole > 0 ? `${showNumber(part)} of ${showNumber(whole)} (${showPercent(part / whole)})` : undefined;

/** A share, with its interval as text and as a band on a scale from 0 to 100%. */
function Rate({ value, low, high }: NamedUse["playRate"]) {
  return (
    <td>
      <b>{showPercent(value)}</b>{" "}
      <span class="note range">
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
          <table class="rates-table" aria-label={title}>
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
          <DayChart days={days} title="Battles by day" value={(day) => day.battles} />
        </Panel>
        <Panel title="Players by day">
          <DayChart
            days={days}
            title="Players by day"
            value={(day) => day.players}
            part={(day) => day.players - day.newPlayers}
          />
          <p class="note">
            <span class="swatch" /> New players <span class="swatch part" /> Returning players
          </p>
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
