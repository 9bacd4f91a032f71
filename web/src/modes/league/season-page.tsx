import { GHOST_WIN_POINTS, HOUSE_WIN_POINTS } from "../../../../src/modes/league/engine";
import {
  leaguePhase,
  type LeagueSeason,
  type LeagueSeasonEvidence,
  MAX_LEAGUE_STANDINGS,
  readLeagueStandings,
  verifyLeagueSeason,
} from "../../../../src/modes/league/sdk";
import { formatsContract } from "../../../../src/modes/pepemon/sdk";
import { useChainTime } from "../../chain/clock";
import { defineRead } from "../../chain/read";
import { useAddress } from "../../chain/session";
import { useRead } from "../../chain/use-read";
import { countOf, showDate, showNumber } from "../../lib/format";
import { href } from "../../lib/route";
import { Facts, Page, Panel } from "../../ui/layout";
import { type Leader, Leaders } from "../../ui/leaders";
import { UserText } from "../../ui/names";
import { Loaded } from "../../ui/status";
import { Checking } from "../../ui/verdict";
import { DeckContents } from "../pepemon/deck-contents";
import { Earnings } from "./earnings";
import { Entrance } from "./entrance";
import { LeagueOver } from "./league-over";
import { Pot } from "./pot";
import { Progress } from "./progress";
import { canEnter, CURRENT_SEASON, houseOf, isLeagueOver, SEASON_COUNT, seasonOf } from "./reads";

function Standings({ season: { id, minBattles = 0, playerCount } }: { season: LeagueSeason }) {
  const best = (count: number) =>
    defineRead({
      key: ["standings", id, count, playerCount > count && playerCount],
      async read(chain) {
        const players = (await readLeagueStandings(chain, id, count)).map((standing, i) => ({
          ...standing,
          rank: i + 1,
        }));
        return {
          players,
          total: players.length < count ? players.length : Math.min(Math.max(count, playerCount), MAX_LEAGUE_STANDINGS),
        };
      },
      follows: ["league.league"],
    });
  function aside({ player, wins, losses, points }: Leader & { points?: number }) {
    const played = wins + losses < minBattles ? `${wins + losses}/${minBattles}` : "Battles";
    const text = points === undefined ? played : countOf(points, "point");
    return (
      <a href={href("seasons", id, player)} aria-label={`${text}: the battles of ${player}`}>
        {text}
      </a>
    );
  }
  return (
    <Panel title="Standings" aside={<a href={href("season-check", id)}>Check this season</a>}>
      <Leaders best={best} empty="No battle is settled yet." aside={aside} />
      <p class="note">
        {minBattles > 0
          ? `Players with the ${countOf(minBattles, "battle")} that a prize needs come first.`
          : "This table is sorted by rating. Each player's share of the pot depends on their points, and not on their rating."}
      </p>
    </Panel>
  );
}

function House({ season }: { season: LeagueSeason }) {
  return (
    <Panel title="House decks">
      <p class="note">
        After you enter, your foe is picked at random. It is one of these house decks, or a ghost: a copy of a deck with
        which a player near your rating recently won. Only your own rating changes.
        {season.points !== undefined &&
          ` A win over a house deck earns ${HOUSE_WIN_POINTS} points, or more when you are less likely to meet one. A win over a ghost earns ${GHOST_WIN_POINTS}.`}
      </p>
      <Loaded task={useRead(houseOf(season))}>
        {(house) => (
          <div class="house-decks">
            {house.map(({ id, name, rating, designs }) => (
              <details key={id}>
                <summary>
                  <UserText text={name} />, {rating}
                </summary>
                <DeckContents designs={[designs.pepemon, ...designs.cards]} />
              </details>
            ))}
          </div>
        )}
      </Loaded>
    </Panel>
  );
}

function Season({ season }: { season: LeagueSeason }) {
  const { id, formatId, start, end, playerCount, battleCount } = season;
  const address = useAddress();
  const now = useChainTime() ?? start;
  const phase = leaguePhase(season, now);
  const current = useRead(CURRENT_SEASON).value;
  const hasEnded = phase === "ended" || phase === "closed";
  const format = useRead({
    key: ["format name", formatId],
    read: async (chain) => (await formatsContract(chain).format(formatId)).name,
  }).value;
  return (
    <>
      {current && isLeagueOver(current, now) && <LeagueOver />}
      {current?.id === id && canEnter(current, now) && <Entrance season={season} />}
      <Facts
        facts={{
          Season: phase === "cancelled" ? `${id}, cancelled` : id,
          Format: format && <UserText text={format} />,
          Begins: phase === "coming" ? showDate(start) : undefined,
          [hasEnded ? "Ended" : "Ends"]: showDate(end),
          Players: showNumber(playerCount),
          Battles: showNumber(battleCount),
        }}
      />
      {address && current?.id === id && <Earnings player={address} />}
      <div class="columns">
        {address && <Progress key={address} title="Your season" seasonId={id} player={address} />}
        <Pot season={season} hasEnded={hasEnded} />
      </div>
      <Standings season={season} />
      <House season={season} />
    </>
  );
}

/** Without an `id`, the current season. */
export function SeasonPage({ id: asked }: { id?: number }) {
  const current = useRead(CURRENT_SEASON, { enabled: asked === undefined });
  const id = asked ?? current.value?.id;
  const season = useRead(id === undefined ? undefined : seasonOf(id));
  const count = useRead(SEASON_COUNT).value;
  const others = id === undefined ? [] : [id - 1, id + 1].filter((other) => other >= 1 && other <= (count ?? 0));
  return (
    <Page
      title="League"
      lead="Ranked battles against a random foe, with no queue. You need no cards, because you can borrow a deck."
      actions={
        <>
          {others.map((other) => (
            <a key={other} class="button" href={href("seasons", other)}>
              Season {other}
            </a>
          ))}
          <a class="button" href={id === undefined ? href("stats") : href("stats", id)}>
            Stats
          </a>
        </>
      }
    >
      <Loaded task={id === undefined ? { ...current, value: undefined } : season}>
        {(found: LeagueSeason) => <Season key={found.id} season={found} />}
      </Loaded>
    </Page>
  );
}

export function seasonCoverage({ proof: { evidence } }: { proof: { evidence: LeagueSeasonEvidence } }): string {
  const { battles, record, payments } = evidence;
  if (payments)
    return `It covered the ratings and points of ${countOf(battles.length, "battle")}, the standings, the pot and every payment to a player.`;
  return `It covered the ratings of ${countOf(battles.length, "battle")}, the standings${record.closed ? ", and every prize" : ""}.`;
}

export function SeasonCheckPage({ id }: { id: number }) {
  const task = useRead({ key: ["check season", id], read: (chain) => verifyLeagueSeason(chain, id) });
  return (
    <Page
      title={`Season ${id} of the league`}
      lead={
        <a class="lone-link" href={href("seasons", id)}>
          Its standings and pot
        </a>
      }
    >
      <Checking task={task} covered={task.value && seasonCoverage(task.value)} />
    </Page>
  );
}
