import { readLeaders } from "../../../../src/earlier/arena/ladder";
import { defineRead } from "../../chain/read";
import { useRead } from "../../chain/use-read";
import { href } from "../../lib/route";
import { Icon } from "../../ui/icon";
import { Page } from "../../ui/layout";
import { type Leader, Leaders } from "../../ui/leaders";
import { Empty, Loaded } from "../../ui/status";
import { HAS_LADDER } from "./reads";

const best = (count: number) =>
  defineRead({ key: ["leaderboard", count], read: (chain) => readLeaders(chain, count), follows: ["pepemon.arena"] });

const challengeLink = ({ player }: Leader, isMine: boolean) =>
  !isMine && (
    <a href={href("arena", player)} aria-label={`Challenge ${player}`}>
      <Icon name="sword" /> <span class="wide-only">Challenge</span>
    </a>
  );

/** Only an arena of release 0.2.0 or 0.3.0 has one. */
export function LeaderboardPage() {
  return (
    <Page title="Leaderboard">
      <Loaded task={useRead(HAS_LADDER)}>
        {(hasLadder) =>
          hasLadder ? (
            <div class="panel">
              <p class="note">These Elo ratings are from this arena's ranked queue, which is closed.</p>
              <Leaders best={best} empty="Nobody entered the ranked queue." aside={challengeLink} />
            </div>
          ) : (
            <Empty>
              <p>
                This arena has no ratings. Ranked play and its standings are in <a href={href("league")}>the league</a>.
              </p>
            </Empty>
          )
        }
      </Loaded>
    </Page>
  );
}
