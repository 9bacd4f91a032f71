import { useRef } from "preact/hooks";
import { toJson } from "../../../../src/core/formats";
import type { Connection } from "../../../../src/core/sdk";
import {
  type BattleEvidence,
  type BattleRecord,
  previewBattle,
  readBattle,
  settleBattle,
  verifyBattle,
} from "../../../../src/modes/arena/sdk";
import type { Seat } from "../../../../src/modes/pepemon/engine";
import { readDeck } from "../../../../src/modes/pepemon/sdk";
import { seedOf } from "../../chain/seeds";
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
import { CheckedBattle, Fight } from "./checked-battle";
import { describeResult } from "./notices";

function UnsettledBattle(battle: BattleRecord) {
  const { id, ticket, versionIds, players } = battle;
  useSpoilerGuard(true);
  async function settle(chain: Connection) {
    const { battle: settled, transaction } = await settleBattle(chain, id, { wait: true });
    if (!transaction) return `Someone else has settled battle ${id}.`;
    return settled.status === "refunded"
      ? `Battle ${id} is refunded.`
      : `Battle ${id} is settled, and you earned both entry fees.`;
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
      {ppdex && address && players.includes(address) && <h3>{describeResult(battle, address, ppdex)}</h3>}
      <Facts
        facts={{
          Winner: winner === null ? undefined : <Address address={players[winner]} />,
          Turns: turns,
          "Rating points": challengeId === null ? ratingChange : undefined,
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
  const { status, record } = evidence;
  return { ...battle, ...record, status, winner: status === "refunded" ? null : (record.winner as Seat), ticket };
}

/**
 * The battle as it will be fought, once its seed exists. It is kept after the settlement, so that its replay goes on.
 */
function usePreview(battle: BattleRecord) {
  const { id, status, ticket } = battle;
  const isUnsettled = status === "committed";
  const hasSeed = useRead(isUnsettled ? seedOf("pepemon", ticket) : undefined).value?.status === "ready";
  const read = { key: ["preview battle", id, ticket], read: (chain: Connection) => previewBattle(chain, battle) };
  const { value } = useRead(hasSeed ? read : undefined);
  const shown = useRef(value);
  if (isUnsettled) shown.current = value;
  return shown.current;
}

function useDeckNames(deckIds: number[] | undefined) {
  // A deleted deck has no name any more.
  const nameOf = (chain: Connection, deckId: number) =>
    readDeck(chain, deckId).then(
      ({ name }) => name,
      () => undefined,
    );
  return useRead(
    deckIds && {
      key: ["deck names", deckIds],
      read: (chain) => Promise.all(deckIds.map((deckId) => nameOf(chain, deckId))),
      follows: ["pepemon.decks"],
    },
  ).value;
}

function Battle({ battle }: { battle: BattleRecord }) {
  const isSettled = battle.status !== "committed";
  const checking = { key: ["check battle", battle.id], read: (chain: Connection) => verifyBattle(chain, battle.id) };
  const check = useRead(isSettled ? checking : undefined);
  const evidence = check.value?.proof.evidence;
  const preview = usePreview(battle);
  const names = useDeckNames((evidence ?? preview)?.versions.map(({ deckId }) => deckId));
  // A reorg or a forfeit can end a battle in another way than it was shown.
  const isAsShown = preview && (!check.value || toJson(check.value.replay) === toJson(preview.replay));
  return (
    <>
      {isSettled && (
        <Checked task={check}>
          {check.value && !isAsShown && <CheckedBattle verdict={check.value} names={names} />}
        </Checked>
      )}
      {isAsShown && <Fight {...preview} names={names} />}
      {isSettled ? (
        <ChainRecord battle={evidence ? asChecked(battle, evidence) : battle} />
      ) : (
        <UnsettledBattle {...battle} />
      )}
    </>
  );
}

export function BattlePage({ id }: { id: number }) {
  const task = useRead<BattleRecord>({
    key: ["battle", id],
    read: (chain) => readBattle(chain, id),
    follows: ["pepemon.arena"],
    isFinal: ({ status }) => status !== "committed",
  });
  return (
    <Page title={`Battle ${id}`} actions={<CopyLink />}>
      <Loaded task={task}>{(battle) => <Battle key={id} battle={{ ...battle, id }} />}</Loaded>
    </Page>
  );
}
