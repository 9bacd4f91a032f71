import type { Connection, Verdict } from "../../../../src/core/sdk";
import {
  type LeagueBattle,
  type LeagueEvidence,
  type LeagueFightFacts,
  type LeagueReplay,
  type LeagueVerification,
  previewLeagueBattle,
  readLeagueBattle,
  settleLeagueBattle,
  verifyLeagueBattle,
} from "../../../../src/modes/league/sdk";
import type { Seat } from "../../../../src/modes/pepemon/engine";
import { ANY_TIME } from "../../chain/read";
import { seedOf } from "../../chain/seeds";
import { useAddress } from "../../chain/session";
import { useRead } from "../../chain/use-read";
import { countOf, shortHex, showCost } from "../../lib/format";
import { href } from "../../lib/route";
import { useSpoilerGuard } from "../../lib/spoilers";
import type { Task } from "../../lib/use-task";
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
import { showTokens, useCoin } from "../pepemon/tokens";
import { describeLeagueResult } from "./account";
import { NextStep } from "./next-step";
import { PlayButton } from "./play-button";
import { EARNING_TERMS, FEES } from "./reads";

/** The engine's replay of a league battle, with the foe that it found the seed to pick. */
function Fight({ evidence, replay: { fight } }: { evidence: LeagueEvidence | LeagueFightFacts; replay: LeagueReplay }) {
  if (fight === null || !("foeDeck" in evidence)) {
    const isRefunded = evidence.record.result === "refunded";
    return (
      <Empty>
        {isRefunded
          ? "drand stopped, so this battle was never fought, and its fee was refunded."
          : "Nobody settled this battle in time, so it is a loss without a fight."}
      </Empty>
    );
  }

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

export function CheckedLeagueBattle({ verdict }: { verdict: Verdict<LeagueEvidence, LeagueReplay> }) {
  return <Fight evidence={verdict.proof.evidence} replay={verdict.replay} />;
}

function Unsettled({ battle: { id, ticket, player }, isShown }: { battle: LeagueBattle; isShown: boolean }) {
  useSpoilerGuard(true);
  const loser = useAddress() === player ? "you lose" : `${shortHex(player)} loses`;
  async function settle(chain: Connection) {
    const { transaction, battle } = await settleLeagueBattle(chain, id, { wait: true });
    if (!transaction) return `Someone else has settled league battle ${id}.`;
    return `League battle ${id} is ${battle.result === "refunded" ? "refunded" : "settled, and you earned the fee for that"}.`;
  }
  return (
    <div class="panel centred spotlight">
      <h2>
        {isShown ? "The result is fixed. Settle the battle to record it for" : "The seed will pick a foe for"}{" "}
        <Address address={player} />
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
        cost={`If nobody settles the battle by then, ${loser} it without a fight, and the rating falls by 32.`}
      />
    </div>
  );
}

const RESULTS = { pending: "Not settled", won: "Won", lost: "Lost", expired: "Lost", refunded: "Refunded" };

function ChainRecord({ battle, check }: { battle: LeagueBattle; check: Task<LeagueVerification> }) {
  // An RPC can answer two reads differently, so the record beside a verdict is the one that was checked.
  const record = check.value?.proof.evidence.record ?? battle;
  const { player, seasonId, rating, ratingAfter, ticket, result, deck, points } = record;
  const { pool, fight } = check.value?.replay ?? {};
  const isMine = useAddress() === player;
  const coin = useCoin();
  const entryFee = useRead(FEES, { enabled: isMine }).value?.entryFee;
  const earning = useRead(EARNING_TERMS, { enabled: Boolean(points) }).value;
  return (
    <Panel title="The chain's record">
      {isMine && <h3>{describeLeagueResult(record)}</h3>}
      <Facts
        facts={{
          Player: <Address address={player} />,
          Result: RESULTS[result],
          Points: points,
          "Coins for these points":
            points && earning ? `Up to ${showTokens(BigInt(points) * earning.maxCoinsPerPoint, coin)}` : undefined,
          Rating: `${rating} to ${ratingAfter}`,
          Foe: fight && pool ? `Rated ${fight.foe.rating}, one of ${countOf(pool.length, "deck")}` : undefined,
          "Decided by": <Ticket game="pepemon" ticket={ticket} />,
        }}
      />
      <div class="row">
        {isMine && deck.isHouse && entryFee !== undefined && (
          <PlayButton entry={{ houseDeckId: deck.id }}>Play again for {showCost(entryFee)}</PlayButton>
        )}
        <a class="button" href={href("seasons", seasonId)}>
          Season {seasonId}
        </a>
      </div>
      {isMine && <NextStep address={player} />}
    </Panel>
  );
}

/**
 * The fight shows as soon as its seed exists. It keeps its place when the battle is settled, so it does not start
 * again.
 */
function Battle({ battle }: { battle: LeagueBattle }) {
  const { id, ticket } = battle;
  const isSettled = battle.result !== "pending";
  const hasSeed = useRead(seedOf("pepemon", ticket), { enabled: !isSettled }).value?.status === "ready";
  const preview = useRead(
    {
      key: ["preview league battle", id, ticket],
      read: (chain) => previewLeagueBattle(chain, id),
      staleAt: (found) => (found === null ? ANY_TIME : undefined),
    },
    { enabled: hasSeed && !isSettled },
  ).value;
  const check = useRead(
    { key: ["check league battle", id], read: (chain) => verifyLeagueBattle(chain, id) },
    { enabled: isSettled },
  );
  const shown = check.value
    ? { evidence: check.value.proof.evidence, replay: check.value.replay }
    : preview && { evidence: preview.facts, replay: preview.replay };
  return (
    <>
      {!isSettled && <Unsettled battle={battle} isShown={Boolean(shown)} />}
      <Checked task={isSettled ? check : undefined}>{shown && <Fight {...shown} />}</Checked>
      {isSettled && <ChainRecord battle={battle} check={check} />}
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
      <Loaded task={task}>{(battle) => <Battle key={id} battle={{ ...battle, id }} />}</Loaded>
    </Page>
  );
}
