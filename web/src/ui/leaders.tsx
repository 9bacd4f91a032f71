import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { Read } from "../chain/read";
import { useAddress } from "../chain/session";
import { useRead } from "../chain/use-read";
import { useVisitState } from "../lib/route";
import { Address } from "./names";
import { Empty, Loaded } from "./status";

const STEP = 20;

export interface Leader {
  rank: number;
  player: string;
  rating: number;
  wins: number;
  losses: number;
}

interface LeadersProps {
  /** The best `count` players, and how many there are to show. */
  best(count: number): Read<{ total: number; players: Leader[] }>;
  empty: string;
  /** The last cell of a row. */
  aside(leader: Leader, isMine: boolean): ComponentChildren;
}

/** The best players, of whom it reads only as many as it shows. */
export function Leaders({ best, empty, aside }: LeadersProps) {
  const address = useAddress();
  const [shown, setShown] = useVisitState("shown/standings", String(STEP));
  const task = useRead(best(Number(shown)));
  // The table stays while more of it loads, or its button would lose the focus.
  const last = useRef(task.value);
  last.current = task.value ?? last.current;
  return (
    <Loaded task={{ ...task, value: last.current }}>
      {({ total, players }) =>
        players.length === 0 ? (
          <Empty>{empty}</Empty>
        ) : (
          <>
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
                {players.map((leader) => (
                  <tr key={leader.player} class={leader.player === address ? "mine" : ""}>
                    <td>
                      <span class={`medal rank-${leader.rank}`}>{leader.rank}</span>
                    </td>
                    <th scope="row">
                      <Address address={leader.player} />
                    </th>
                    <td>
                      <b>{leader.rating}</b>
                    </td>
                    <td>
                      {leader.wins}–{leader.losses}
                    </td>
                    <td>{aside(leader, leader.player === address)}</td>
                  </tr>
                ))}
              </tbody>
            </table>
            {total > players.length && (
              <button onClick={() => setShown(String(players.length + STEP))}>
                Show more ({total - players.length} left)
              </button>
            )}
          </>
        )
      }
    </Loaded>
  );
}
