import type { Seat } from "../../../../src/engine";
import {
  addressesOf,
  type BattleEvidence,
  type BattleRecord,
  type Connection,
  readBattle,
  readDeck,
  readToken,
  settleBattle,
  verifyBattle,
} from "../../../../src/sdk";
import { useReadLive, useReadOnce } from "../../chain/session";
import { showDate } from "../../lib/format";
import { CopyLink } from "../../ui/copy-link";
import { Facts, Page, Panel } from "../../ui/layout";
import { Address } from "../../ui/names";
import { SeedWait } from "../../ui/seed-wait";
import { SendButton } from "../../ui/send-button";
import { Loaded } from "../../ui/status";
import { Ticket } from "../../ui/ticket";
import { Checked } from "../../verify/verdict";
import { CheckedBattle } from "./checked-battle";
import { DeckFace } from "./deck-face";
import { showTokens } from "../tokens";

function UnsettledBattle({ id, ticket, versionIds, players }: BattleRecord) {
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
      <SeedWait ticket={ticket}>{() => <SendButton action={settle}>Settle the battle</SendButton>}</SeedWait>
    </div>
  );
}

function ChainRecord({ battle }: { battle: BattleRecord }) {
  const { players, winner, turns, challengeId, ratingChange, stake, ticket, startedAt } = battle;
  const ppdex = useReadOnce((chain) => readToken(chain, addressesOf(chain, "pepemon").ppdex), []).value;
  return (
    <Panel title="The chain's record">
      <Facts
        facts={{
          Winner: winner === null ? undefined : <Address address={players[winner]} />,
          Turns: turns,
          "Rating points": challengeId === null ? ratingChange : "Unrated",
          "Each staked": stake > 0n && ppdex ? showTokens(stake, ppdex) : undefined,
          "Decided by": <Ticket ticket={ticket} />,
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
  const check = useReadOnce((chain) => verifyBattle(chain, battle.id), [battle.id]);
  const evidence = check.value?.proof.evidence;
  const versions = evidence?.versions;
  // A deleted deck has no name any more.
  const nameOf = (chain: Connection, deckId: number) =>
    readDeck(chain, deckId).then(
      ({ name }) => name,
      () => undefined,
    );
  const names = useReadOnce(
    (chain) => Promise.all((versions ?? []).map(({ deckId }) => nameOf(chain, deckId))),
    [versions],
  );
  return (
    <>
      <Checked task={check}>{(verdict) => <CheckedBattle verdict={verdict} names={names.value} />}</Checked>
      <ChainRecord battle={evidence ? asChecked(battle, evidence) : battle} />
    </>
  );
}

export function BattlePage({ id }: { id: number }) {
  const task = useReadLive(
    (chain) => readBattle(chain, id),
    [id],
    ({ winner }) => winner !== null,
  );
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
