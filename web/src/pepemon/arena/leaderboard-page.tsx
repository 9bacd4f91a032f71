import { readLeaderboard } from "../../../../src/sdk";
import { useAddress } from "../../chain/session";
import { useRead } from "../../chain/use-read";
import { href } from "../../lib/route";
import { Icon } from "../../ui/icon";
import { Page } from "../../ui/layout";
import { Address } from "../../ui/names";
import { Batched } from "../../ui/pager";
import { Empty, Loaded } from "../../ui/status";

type Standing = Awaited<ReturnType<typeof readLeaderboard>>[number];

function Row({ rank, player, rating, wins, losses }: Standing) {
  const isMine = useAddress() === player;
  return (
    <tr class={isMine ? "mine" : ""}>
      <td>
        <span class={`medal rank-${rank}`}>{rank}</span>
      </td>
      <th scope="row">
        <Address address={player} />
      </th>
      <td>
        <b>{rating}</b>
      </td>
      <td>
        {wins}–{losses}
      </td>
      <td>
        {!isMine && (
          <a href={href("arena", player)} aria-label={`Challenge ${player}`}>
            <Icon name="sword" /> <span class="wide-only">Challenge</span>
          </a>
        )}
      </td>
    </tr>
  );
}

export function LeaderboardPage() {
  const task = useRead({ key: ["leaderboard"], read: readLeaderboard, follows: ["pepemon.arena"] });
  return (
    <Page title="Leaderboard" lead="Elo ratings from the ranked queue. Beat a stronger player, and you gain more.">
      <Loaded task={task}>
        {(standings) =>
          standings.length === 0 ? (
            <Empty>Nobody has entered the ranked queue yet.</Empty>
          ) : (
            <div class="panel">
              <Batched name="standings" items={standings} size={50}>
                {(shown) => (
                  <table>
                    <thead>
                      <tr>
                        <th>Rank</th>
                        <th>Player</th>
                        <th>Rating</th>
                        <th>
                          <abbr title="Won and lost">W–L</abbr>
                        </th>
                        <td />
                      </tr>
                    </thead>
                    <tbody>
                      {shown.map((standing) => (
                        <Row key={standing.player} {...standing} />
                      ))}
                    </tbody>
                  </table>
                )}
              </Batched>
            </div>
          )
        }
      </Loaded>
    </Page>
  );
}
