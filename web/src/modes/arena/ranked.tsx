import type { Connection } from "../../../../src/core/sdk";
import {
  joinQueue,
  leaveQueue,
  matchWaiting,
  readLadderRecord,
  readMatchablePairs,
  readQueue,
} from "../../../../src/modes/arena/sdk";
import { defineRead, DRIFTING } from "../../chain/read";
import { useRead } from "../../chain/use-read";
import { countOf } from "../../lib/format";
import { allOf } from "../../lib/use-task";
import { Facts, Panel } from "../../ui/layout";
import { SendButton } from "../../ui/send-button";
import { Loaded, Problem, Waiting } from "../../ui/status";
import { battleBegun } from "./battle-begun";

async function readPlaceInQueue(chain: Connection, address: string) {
  const queue = await readQueue(chain);
  const entry = queue.find(({ player }) => player === address);
  const pairs = entry && queue.length > 1 ? await readMatchablePairs(chain) : [];
  return { entry, waiting: queue.length, pair: pairs.find((pair) => pair.includes(address)) };
}

/** An entry's range widens with time. */
const placeOf = (account: string) =>
  defineRead({
    key: ["queue", account],
    read: (chain) => readPlaceInQueue(chain, account),
    follows: ["pepemon.arena"],
    followsOwn: { account, contracts: ["pepemon.cards"] },
    staleAt: ({ entry }) => entry && DRIFTING,
  });

const recordOf = (account: string) =>
  defineRead({
    key: ["ladder", account],
    read: (chain) => readLadderRecord(chain, account),
    follows: ["pepemon.arena"],
  });

const leave = (chain: Connection) =>
  leaveQueue(chain).then(({ waiting }) => `You left the queue${waiting ? "" : ", and your fee is back"}.`);

export function Ranked({ address, deckId }: { address: string; deckId?: number }) {
  const task = allOf([useRead(recordOf(address)), useRead(placeOf(address))], (record, place) => ({
    record,
    ...place,
  }));
  async function join(chain: Connection) {
    const { battleId } = await joinQueue(chain, deckId as number);
    return battleId === null
      ? "You are in the queue. You can leave this screen: the page tells you when you are matched."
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
                <SendButton id="match" action={async (chain) => battleBegun(await matchWaiting(chain, pair))}>
                  Start the battle
                </SendButton>
              )}
              <SendButton
                id="queue"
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
