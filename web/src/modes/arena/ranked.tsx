import { readQueue, readLadderRecord } from "../../../../src/earlier/arena/ladder";
import { defineRead } from "../../chain/read";
import { useRead } from "../../chain/use-read";
import { countOf } from "../../lib/format";
import { href } from "../../lib/route";
import { Facts, Panel } from "../../ui/layout";
import { SendButton } from "../../ui/send-button";
import { Loaded } from "../../ui/status";
import { leave } from "./claims";

const standingOf = (account: string) =>
  defineRead({
    key: ["ladder", account],
    read: async (chain) => ({ ...(await readLadderRecord(chain, account)), queue: await readQueue(chain) }),
    follows: ["pepemon.arena"],
  });

function Standing({ address }: { address: string }) {
  return (
    <Loaded task={useRead(standingOf(address))}>
      {({ rating, wins, losses, waiting, queue }) => (
        <>
          <Facts
            facts={{ "Your rating": rating, Won: wins, Lost: losses, "Still waiting": countOf(queue.length, "player") }}
          />
          {waiting && (
            <SendButton id="leave the queue" action={leave}>
              Leave the queue
            </SendButton>
          )}
        </>
      )}
    </Loaded>
  );
}

/** What remains of the ranked play in an arena of release 0.2.0 or 0.3.0. */
export function Ranked({ address }: { address?: string }) {
  return (
    <Panel title="Ranked queue" icon="crown" class="purse">
      <p>
        This arena is from an earlier release, and its queue is closed. Its ratings are on{" "}
        <a href={href("leaderboard")}>the leaderboard</a>.
      </p>
      {address && <Standing address={address} />}
    </Panel>
  );
}
