import { type LeagueBattle, readLeagueSides } from "../../../../src/modes/league/sdk";
import { useRead } from "../../chain/use-read";
import { countOf, shortHex, showNumber } from "../../lib/format";
import { href } from "../../lib/route";
import { ifValid, typedAddress, typedNumber } from "../../lib/typed";
import { Facts, Page, Panel } from "../../ui/layout";
import { Address, UserText } from "../../ui/names";
import { Batched } from "../../ui/pager";
import { Empty, Loaded } from "../../ui/status";
import { battlesOf } from "./reads";

const CHART = { width: 400, height: 150, left: 40, margin: 10 };

/** @param ratings From the first to the latest. */
function RatingChart({ ratings }: { ratings: number[] }) {
  const { width, height, left, margin } = CHART;
  const [low, high] = [Math.min(...ratings), Math.max(...ratings)];
  const x = (index: number) => left + (index * (width - left - margin)) / (ratings.length - 1);
  const y = (rating: number) => height - margin - ((rating - low) * (height - 2 * margin)) / (high - low || 1);
  const latest = ratings.length - 1;
  const label = `Rating over ${countOf(latest, "battle")}: from ${ratings[0]} to ${ratings[latest]}, and at most ${high}`;
  return (
    <svg class="rating-chart" viewBox={`0 0 ${width} ${height}`} role="img" aria-label={label}>
      {[...new Set([low, high])].map((rating) => (
        <g key={rating}>
          <line x1={left} x2={width} y1={y(rating)} y2={y(rating)} />
          <text y={y(rating) + 4}>{rating}</text>
        </g>
      ))}
      <polyline points={ratings.map((rating, index) => `${x(index)},${y(rating)}`).join(" ")} />
      <circle cx={x(latest)} cy={y(ratings[latest])} r="4" />
    </svg>
  );
}

const isCounted = (result: LeagueBattle["result"]) => result !== "pending" && result !== "refunded";

function Sides({ battle }: { battle: LeagueBattle }) {
  const sides = useRead({
    key: ["league sides", battle.id, battle.result],
    read: async (chain) => (await readLeagueSides(chain, [battle]))[0],
  }).value;
  if (!sides) return null;
  const { deckName, foe } = sides;
  return (
    <p class="note">
      <UserText text={deckName} />
      {battle.deck.isHouse && ", on loan"}
      {foe && <UserText text={`${battle.deck.isHouse ? "," : ""} against ${foe.name}`} />}
      {foe &&
        (foe.player ? (
          <>
            {" "}
            of <Address address={foe.player} />
          </>
        ) : (
          " of the house"
        ))}
    </p>
  );
}

function BattleLine({ battle }: { battle: LeagueBattle }) {
  const { id, result, turns, rating, ratingAfter, points } = battle;
  const change = `${ratingAfter < rating ? "−" : "+"}${Math.abs(ratingAfter - rating)}`;
  const texts = {
    pending: "Not settled yet",
    won: `Won in turn ${turns}, ${change}${points ? `, ${countOf(points, "point")}` : ""}`,
    lost: `Lost in turn ${turns}, ${change}`,
    expired: `Not settled in time, ${change}`,
    refunded: "Refunded",
  };
  return (
    <li>
      <div>
        <a href={href("league", id)}>
          <b>League battle {id}</b>
        </a>
        <Sides battle={battle} />
      </div>
      <span class={`pill ${isCounted(result) ? (result === "won" ? "good" : "bad") : ""}`}>{texts[result]}</span>
    </li>
  );
}

function Battles({ battles }: { battles: LeagueBattle[] }) {
  const settled = battles.filter(({ result }) => isCounted(result)).toReversed();
  const ratings = [battles[battles.length - 1].rating, ...settled.map(({ ratingAfter }) => ratingAfter)];
  const wins = settled.filter(({ result }) => result === "won").length;
  const earned = battles.reduce((sum, { points = 0 }) => sum + points, 0);
  return (
    <>
      <Facts
        facts={{
          Rating: ratings.at(-1),
          Points: battles[0].points === undefined ? undefined : showNumber(earned),
          Won: wins,
          Lost: settled.length - wins,
        }}
      />
      {settled.length > 0 && <RatingChart ratings={ratings} />}
      <Batched name="league battles" items={battles} size={5}>
        {(shown) => (
          <ul class="lines">
            {shown.map((battle) => (
              <BattleLine key={battle.id} battle={battle} />
            ))}
          </ul>
        )}
      </Batched>
    </>
  );
}

/** One player's rating over a season, and their battles. */
export function Progress({ title, seasonId, player }: { title: string; seasonId: number; player: string }) {
  return (
    <Panel title={title}>
      <Loaded task={useRead(battlesOf(seasonId, player))}>
        {(battles) =>
          battles.length === 0 ? <Empty>No battles in this season.</Empty> : <Battles battles={battles} />
        }
      </Loaded>
    </Panel>
  );
}

export function PlayerPage({ season, player }: { season: string; player: string }) {
  const asked = ifValid(() => ({
    seasonId: typedNumber(season, "the season"),
    player: typedAddress(player, "the player"),
  }));
  if (!asked)
    return (
      <Page
        title="There is no such player"
        lead={
          <a class="lone-link" href={href("league")}>
            Go to the league
          </a>
        }
      />
    );
  return (
    <Page
      title={shortHex(asked.player)}
      lead={
        <>
          <Address address={asked.player} />, in{" "}
          <a href={href("seasons", asked.seasonId)}>season {asked.seasonId} of the league</a>
        </>
      }
    >
      <Progress title="Rating over time" {...asked} />
    </Page>
  );
}
