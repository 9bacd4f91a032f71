import { useState } from "preact/hooks";
import type { Connection, TokenInfo } from "../../../../src/core/sdk";
import {
  acceptChallenge,
  type ChallengeRecord,
  declineChallenge,
  makeChallenge,
} from "../../../../src/modes/arena/sdk";
import { useChainTime } from "../../chain/clock";
import { useRead } from "../../chain/use-read";
import { capitalised, showDuration } from "../../lib/format";
import { href } from "../../lib/route";
import { typedAddress } from "../../lib/typed";
import { ContractsMark, ContractsVerdict } from "../../ui/contracts-verdict";
import { Form, TextField } from "../../ui/forms";
import { Panel } from "../../ui/layout";
import { Address } from "../../ui/names";
import { Batched } from "../../ui/pager";
import { SendButton } from "../../ui/send-button";
import { Loaded } from "../../ui/status";
import { DeckContents } from "../pepemon/deck-contents";
import { DeckLegality } from "../pepemon/legality";
import { versionOf } from "../pepemon/reads";
import { showTokens } from "../pepemon/tokens";
import { battleBegun } from "./battle-begun";
import { withdraw } from "./claims";
import { challengesOf } from "./reads";

interface Entrant {
  address: string;
  /** Missing if the visitor has no deck that can play. */
  deckId?: number;
  ppdex: TokenInfo;
}

function ChallengerDeck({ versionId }: { versionId: number }) {
  const task = useRead(versionOf(versionId));
  return (
    <details>
      <summary>Their deck</summary>
      <Loaded task={task}>
        {({ designs }) => (
          <>
            <DeckLegality deck={designs} />
            <DeckContents designs={[designs.pepemon, ...designs.cards]} />
          </>
        )}
      </Loaded>
    </details>
  );
}

function Answers({ challenge, address, deckId }: Entrant & { challenge: ChallengeRecord }) {
  const { id, challenger, stake, expiresAt, missingCardId } = challenge;
  const now = useChainTime();
  const hasRunOut = now !== undefined && now >= expiresAt;
  const accept = (chain: Connection) => acceptChallenge(chain, challenge, deckId as number).then(battleBegun);
  const obstacle =
    (hasRunOut && "This challenge has expired") ||
    (stake > 0n && "Challenges with a stake can no longer be accepted") ||
    (missingCardId !== null && `The challenger no longer holds card ${missingCardId} of their deck`);
  return (
    <div class="row">
      <span class="note">{obstacle || (now && `${showDuration(expiresAt - now)} left`)}</span>
      {challenger === address ? (
        <SendButton look="plain" id={`challenge ${id}`} action={withdraw(id)}>
          Withdraw
        </SendButton>
      ) : (
        <>
          <ContractsMark mode="pepemon" />
          <SendButton id={`challenge ${id}`} action={accept} unavailable={deckId === undefined || obstacle !== false}>
            Accept
          </SendButton>
          <SendButton
            look="plain"
            id={`challenge ${id}`}
            action={(chain) => declineChallenge(chain, id).then(() => "The challenge is declined.")}
          >
            Decline
          </SendButton>
        </>
      )}
    </div>
  );
}

function ChallengeLine({ challenge, ...entrant }: Entrant & { challenge: ChallengeRecord }) {
  const { challenger, opponent, stake, status, battleId, versionId } = challenge;
  const incoming = opponent === entrant.address;
  return (
    <li>
      <div>
        {incoming ? "From" : "To"} <Address address={incoming ? challenger : opponent} />
        {stake > 0n && <b>, staking {showTokens(stake, entrant.ppdex)} each</b>}
        {incoming && status === "open" && <ChallengerDeck versionId={versionId} />}
      </div>
      {status === "open" ? (
        <Answers challenge={challenge} {...entrant} />
      ) : (
        <span class="pill">{capitalised(status)}</span>
      )}
      {battleId !== null && <a href={href("battles", battleId)}>Watch</a>}
    </li>
  );
}

const openFirst = (a: ChallengeRecord, b: ChallengeRecord) => Number(b.status === "open") - Number(a.status === "open");

export function Challenges({ rival = "", ...entrant }: Entrant & { rival?: string }) {
  const { address, deckId } = entrant;
  const task = useRead(challengesOf(address));
  const [opponent, setOpponent] = useState(rival);
  async function challenge(chain: Connection) {
    const offer = { opponent: typedAddress(opponent, "the opponent"), deckId: deckId as number };
    const { challengeId } = await makeChallenge(chain, offer);
    setOpponent("");
    return `Challenge ${challengeId} is sent.`;
  }
  return (
    <Panel title="Challenges" icon="sword">
      <Form>
        <TextField label="Opponent's address" placeholder="0x…" value={opponent} onChange={setOpponent} />
        <SendButton id="challenge" action={challenge} unavailable={deckId === undefined}>
          Challenge
        </SendButton>
        <ContractsVerdict mode="pepemon" />
      </Form>
      <Loaded task={task}>
        {(challenges) => (
          <Batched name="challenges" items={challenges.toSorted(openFirst)} size={4}>
            {(shown) => (
              <ul class="lines">
                {shown.map((found) => (
                  <ChallengeLine key={found.id} challenge={found} {...entrant} />
                ))}
              </ul>
            )}
          </Batched>
        )}
      </Loaded>
    </Panel>
  );
}
