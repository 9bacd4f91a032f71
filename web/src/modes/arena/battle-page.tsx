import type { Connection } from "../../../../src/core/sdk";
import {
  type BattleEvidence,
  type BattleRecord,
  readBattle,
  settleBattle,
  verifyBattle,
} from "../../../../src/modes/arena/sdk";
import type { Seat } from "../../../../src/modes/pepemon/engine";
import { readDeck } from "../../../../src/modes/pepemon/sdk";
import { useAddress } from "../../chain/session";
import { useRead } from "../../chain/use-read";
import { showDate } from "../../lib/format";
import { useSpoilerGuard } from "../../lib/spoilers";
import { CopyLink } from "../../ui/copy-link";
import { Facts, Page, Panel } from "../../ui/layout";
import { Address } from "../../ui/names";
import { SeedWait } from "../../ui/seed-wait";
import { SendButton } from "../../ui/send-button";
import { Loaded } from "../../ui/status";
import { Ticket } from "../../ui/ticket";
import { Checked } from "../../ui/verdict";
import { DeckFace } from "../pepemon/deck-face";
import { TOKENS } from "../pepemon/reads";
import { showTokens } from "../pepemon/tokens";
import { BattleDeadline } from "./battle-deadline";
import { CheckedBattle } from "./checked-battle";
import { tellResult } from "./notices";

function UnsettledBattle(battle: BattleRecord) {
  const { id, ticket, versionIds, players } = battle;
  useSpoilerGuard(true);
  async function settle(chain: Connection) {
    const { transaction } = await settleBattle(chain, id, { wait: true });
    return transaction
      ? `Battle ${id} is settled, and you earned both entry fees.`
      : `Someone else has settled battle ${id}.`;
  }
  const entrant = (seat: Seat) => (
    <div>
      <DeckFace versionId={versionIds[seat]} />
      <Address address={players[seat]} />
    </div>
  );
  return (
    <div class="panel centred spotlight">
      <div class="versus">
        {entrant(0)}
        <b>VS</b>
        {entrant(1)}
      </div>
      <SeedWait game="pepemon" ticket={ticket}>
        {() => (
          <SendButton id={`settle battle ${id}`} action={settle}>
            Settle the battle
          </SendButton>
        )}
      </SeedWait>
      <BattleDeadline battle={battle} />
    </div>
  );
}

function ChainRecord({ battle }: { battle: BattleRecord }) {
  const { players, winner, turns, challengeId, ratingChange, stake, ticket, startedAt } = battle;
  const ppdex = useRead(TOKENS).value?.ppdex;
  const address = useAddress();
  return (
    <Panel title="The chain's record">
      {ppdex && address && players.includes(address) && <h3>{tellResult(battle, address, ppdex)}</h3>}
      <Facts
        facts={{
          Winner: winner === null ? undefined : <Address address={players[winner]} />,
          Turns: turns,
          "Rating points": challengeId === null ? ratingChange : "Unrated",
          "Each staked": stake > 0n && ppdex ? showTokens(stake, ppdex) : undefined,
          "Decided by": <Ticket game="pepemon" ticket={ticket} />,
          Begun: showDate(startedAt),
        }}
      />
    </Panel>
  );
}

/** An RPC can answer two reads differently, so the record beside a verdict is the one that was checked. */
function asChecked(battle: BattleRecord, evidence: BattleEvidence): BattleRecord {
  const { ticket } = evidence.status === "fought" ? evidence.seed : evidence.expiry;
  return { ...battle, ...evidence.record, winner: evidence.record.winner as Seat, ticket };
}

function SettledBattle({ battle }: { battle: BattleRecord }) {
  const check = useRead({ key: ["check battle", battle.id], read: (chain) => verifyBattle(chain, battle.id) });
  const evidence = check.value?.proof.evidence;
  const deckIds = evidence?.versions.map(({ deckId }) => deckId);
  // A deleted deck has no name any more.
  const nameOf = (chain: Connection, deckId: number) =>
    readDeck(chain, deckId).then(
      ({ name }) => name,
      () => undefined,
    );
  const names = useRead(
    deckIds && {
      key: ["deck names", deckIds],
      read: (chain) => Promise.all(deckIds.map((deckId) => nameOf(chain, deckId))),
      follows: ["pepemon.decks"],
    },
  );
  return (
    <>
      <Checked task={check}>{check.value && <CheckedBattle verdict={check.value} names={names.value} />}</Checked>
      <ChainRecord battle={evidence ? asChecked(battle, evidence) : battle} />
    </>
  );
}

export function BattlePage({ id }: { id: number }) {
  const task = useRead<BattleRecord>({
    key: ["battle", id],
    read: (chain) => readBattle(chain, id),
    follows: ["pepemon.arena"],
    isFinal: ({ winner }) => winner !== null,
  });
  return (
    <Page title={`Battle ${id}`} actions={<CopyLink />}>
      <Loaded task={task}>
        {(battle) =>
          battle.winner === null ? (
            <UnsettledBattle {...battle} id={id} />
          ) : (
            <SettledBattle battle={{ ...battle, id }} />
          )
        }
      </Loaded>
    </Page>
  );
}
