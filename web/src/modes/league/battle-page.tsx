import type { Connection, Verdict } from "../../../../src/core/sdk";
import {
  type LeagueBattle,
  type LeagueEvidence,
  type LeagueReplay,
  readLeagueBattle,
  settleLeagueBattle,
  verifyLeagueBattle,
} from "../../../../src/modes/league/sdk";
import type { Seat } from "../../../../src/modes/pepemon/engine";
import { useAddress } from "../../chain/session";
import { useRead } from "../../chain/use-read";
import { countOf, shortHex } from "../../lib/format";
import { href } from "../../lib/route";
import { useSpoilerGuard } from "../../lib/spoilers";
import { CopyLink } from "../../ui/copy-link";
import { Facts, Page, Panel } from "../../ui/layout";
import { Address } from "../../ui/names";
import { Deadline, SeedWait } from "../../ui/seed-wait";
import { SendButton } from "../../ui/send-button";
import { Empty, Loaded } from "../../ui/status";
import { Ticket } from "../../ui/ticket";
import { Checked } from "../../ui/verdict";
import { BattleReplay } from "../pepemon/battle-replay";
import type { Contender } from "../pepemon/contenders";
import { tellLeagueResult } from "./account";
import { PlayButton } from "./play-button";

/** The engine's replay of a league battle, with the foe that it found the seed to pick. */
export function CheckedLeagueBattle({ verdict }: { verdict: Verdict<LeagueEvidence, LeagueReplay> }) {
  const { evidence } = verdict.proof;
  const { fight } = verdict.replay;
  if (fight === null || evidence.status !== "fought")
    return <Empty>Nobody settled this battle in time, so it is a loss without a fight.</Empty>;

  const contender = (seat: Seat): Contender => {
    const { name, designIds } = seat === 0 ? evidence.deck : evidence.foeDeck;
    const { pepemon, cards } = fight.decks[seat];
    const isGhost = seat === 1 && fight.foe.player !== null;
    return {
      name: isGhost ? `Ghost of ${name ?? pepemon.name}` : (name ?? pepemon.name),
      player: seat === 0 ? evidence.record.player : (fight.foe.player ?? undefined),
      pepemon: { ...pepemon, id: designIds[0] },
      cards: cards.map((design, index) => ({ ...design, id: designIds[index + 1] })),
    };
  };
  return <BattleReplay trace={fight.trace} sides={[contender(0), contender(1)]} />;
}

function Unsettled({ battle: { id, ticket, player } }: { battle: LeagueBattle }) {
  useSpoilerGuard(true);
  const loser = useAddress() === player ? "you lose" : `${shortHex(player)} loses`;
  async function settle(chain: Connection) {
    const { transaction } = await settleLeagueBattle(chain, id, { wait: true });
    return transaction
      ? `League battle ${id} is settled, and you earned its entry fee.`
      : `Someone else has settled league battle ${id}.`;
  }
  return (
    <div class="panel centred spotlight">
      <h2>
        The seed will pick a foe for <Address address={player} />
      </h2>
      <SeedWait game="pepemon" ticket={ticket}>
        {() => (
          <SendButton id={`settle league battle ${id}`} action={settle}>
            Settle the battle
          </SendButton>
        )}
      </SeedWait>
      <Deadline
        game="pepemon"
        ticket={ticket}
        cost={`If nobody settles the battle by then, ${loser} it without a fight, and 32 rating points with it.`}
      />
    </div>
  );
}

function Settled({ battle }: { battle: LeagueBattle }) {
  const check = useRead({
    key: ["check league battle", battle.id],
    read: (chain) => verifyLeagueBattle(chain, battle.id),
  });
  // An RPC can answer two reads differently, so the record beside a verdict is the one that was checked.
  const record = check.value?.proof.evidence.record ?? battle;
  const { player, seasonId, rating, ratingAfter, ticket, result, deck } = record;
  const { pool, fight } = check.value?.replay ?? {};
  const isMine = useAddress() === player;
  return (
    <>
      <Checked task={check}>{check.value && <CheckedLeagueBattle verdict={check.value} />}</Checked>
      <Panel title="The chain's record">
        {isMine && <h3>{tellLeagueResult(record)}</h3>}
        <Facts
          facts={{
            Player: <Address address={player} />,
            Result: result === "won" ? "Won" : "Lost",
            Rating: `${rating} to ${ratingAfter}`,
            Foe: fight && pool ? `Rated ${fight.foe.rating}, one of ${countOf(pool.length, "deck")}` : undefined,
            "Decided by": <Ticket game="pepemon" ticket={ticket} />,
          }}
        />
        <div class="row">
          {isMine && deck.isHouse && <PlayButton entry={{ houseDeckId: deck.id }}>Play again</PlayButton>}
          <a class="button" href={href("seasons", seasonId)}>
            Season {seasonId}
          </a>
        </div>
      </Panel>
    </>
  );
}

export function LeagueBattlePage({ id }: { id: number }) {
  const task = useRead<LeagueBattle>({
    key: ["league battle", id],
    read: (chain) => readLeagueBattle(chain, id),
    follows: ["league.league"],
    isFinal: ({ result }) => result !== "pending",
  });
  return (
    <Page title={`League battle ${id}`} actions={<CopyLink />}>
      <Loaded task={task}>
        {(battle) =>
          battle.result === "pending" ? (
            <Unsettled battle={{ ...battle, id }} />
          ) : (
            <Settled battle={{ ...battle, id }} />
          )
        }
      </Loaded>
    </Page>
  );
}
