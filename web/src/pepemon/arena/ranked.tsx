import {
  type Connection,
  joinQueue,
  leaveQueue,
  matchWaiting,
  readLadderRecord,
  readMatchablePairs,
  readQueue,
} from "../../../../src/sdk";
import { useReadLive } from "../../chain/session";
import { countOf } from "../../lib/format";
import { Facts, Panel } from "../../ui/layout";
import { SendButton } from "../../ui/send-button";
import { Loaded, Problem, Waiting } from "../../ui/status";
import { battleBegun } from "./battle-begun";

async function readStanding(chain: Connection, address: string) {
  const [record, queue] = await Promise.all([readLadderRecord(chain, address), readQueue(chain)]);
  const pairs = record.waiting ? await readMatchablePairs(chain) : [];
  const entry = queue.find(({ player }) => player === address);
  return { record, entry, waiting: queue.length, pair: pairs.find((pair) => pair.includes(address)) };
}

const leave = (chain: Connection) => leaveQueue(chain).then(() => "You left the queue, and your fee is back.");

export function Ranked({ address, deckId }: { address: string; deckId?: number }) {
  const task = useReadLive((chain) => readStanding(chain, address), [address]);
  async function join(chain: Connection) {
    const { battleId } = await joinQueue(chain, deckId as number);
    return battleId === null
      ? "You are in the queue. You can leave this page; the battle needs nothing more from you."
      : battleBegun({ battleId });
  }
  return (
    <Panel title="Ranked queue" icon="crown" class="purse">
      <Loaded task={task}>
        {({ record, entry, waiting, pair }) => (
          <>
            <Facts
              facts={{
                "Your rating": record.rating,
                Won: record.wins,
                Lost: record.losses,
                "Waiting now": countOf(waiting, "player"),
              }}
            />
            {entry && (
              <Waiting
                step={`Looking for a foe rated ${Math.max(0, entry.rating - entry.range)} to ${entry.rating + entry.range}`}
              />
            )}
            {entry?.missingCardId && (
              <Problem text={`Your deck has lost card ${entry.missingCardId}, so this entry cannot be matched.`} />
            )}
            {!entry && <p>Meet a player near your rating. The longer you wait, the further your range reaches.</p>}
            <div class="row">
              {pair && (
                <SendButton action={async (chain) => battleBegun(await matchWaiting(chain, pair))}>
                  Start the battle
                </SendButton>
              )}
              <SendButton
                action={entry ? leave : join}
                look={entry ? "plain" : "primary"}
                unavailable={!entry && deckId === undefined}
              >
                {entry ? "Leave the queue" : "Find a battle"}
              </SendButton>
            </div>
          </>
        )}
      </Loaded>
    </Panel>
  );
}
