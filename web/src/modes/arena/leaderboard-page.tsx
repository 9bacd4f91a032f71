import { readLeaders } from "../../../../src/modes/arena/sdk";
import { defineRead } from "../../chain/read";
import { href } from "../../lib/route";
import { Icon } from "../../ui/icon";
import { Page } from "../../ui/layout";
import { type Leader, Leaders } from "../../ui/leaders";

const best = (count: number) =>
  defineRead({ key: ["leaderboard", count], read: (chain) => readLeaders(chain, count), follows: ["pepemon.arena"] });

const challengeLink = ({ player }: Leader, isMine: boolean) =>
  !isMine && (
    <a href={href("arena", player)} aria-label={`Challenge ${player}`}>
      <Icon name="sword" /> <span class="wide-only">Challenge</span>
    </a>
  );

export function LeaderboardPage() {
  return (
    <Page title="Leaderboard" lead="Elo ratings from the ranked queue. Beat a stronger player, and you gain more.">
      <div class="panel">
        <Leaders best={best} empty="Nobody has entered the ranked queue yet." aside={challengeLink} />
      </div>
    </Page>
  );
}
