import { useState } from "preact/hooks";
import { printable } from "../../../../src/core/formats";
import type { Connection, TokenInfo } from "../../../../src/core/sdk";
import {
  acceptChallenge,
  type ChallengeRecord,
  declineChallenge,
  makeChallenge,
  PUBLIC_DECK_WARNING,
} from "../../../../src/modes/arena/sdk";
import { useChainTime } from "../../chain/clock";
import { useRead } from "../../chain/use-read";
import { capitalised, showDuration } from "../../lib/format";
import { href } from "../../lib/route";
import { ifValid, typedAddress, typedAmount } from "../../lib/typed";
import { Form, TextField } from "../../ui/forms";
import { Panel } from "../../ui/layout";
import { Address } from "../../ui/names";
import { Batched } from "../../ui/pager";
import { SendButton } from "../../ui/send-button";
import { Loaded } from "../../ui/status";
import { DeckContents } from "../pepemon/deck-contents";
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
      <Loaded task={task}>{({ designs }) => <DeckContents designs={[designs.pepemon, ...designs.cards]} />}</Loaded>
    </details>
  );
}

function Answers({ challenge, address, deckId, ppdex }: Entrant & { challenge: ChallengeRecord }) {
  const { id, challenger, stake, expiresAt, missingCardId } = challenge;
  const now = useChainTime();
  const hasRunOut = now !== undefined && now >= expiresAt;
  const accept = (chain: Connection) => acceptChallenge(chain, challenge, deckId as number).then(battleBegun);
  const hindrance = hasRunOut ? "It has run out" : missingCardId !== null && `Its deck has lost card ${missingCardId}`;
  // A stranger's new challenge can move under the pointer just before the click.
  const confirm = {
    title: `Stake ${showTokens(stake, ppdex)}?`,
    warning: `If you lose this battle, or nobody settles it in time, your stake goes to ${challenger}.`,
    answer: "Stake and fight",
  };
  return (
    <div class="row">
      <span class="note">{hindrance || (now && `${showDuration(expiresAt - now)} left`)}</span>
      {challenger === address ? (
        <SendButton look="plain" id={`challenge ${id}`} action={withdraw(id)}>
          Withdraw
        </SendButton>
      ) : (
        <>
          <SendButton
            id={`challenge ${id}`}
            action={accept}
            confirm={stake > 0n ? confirm : undefined}
            unavailable={deckId === undefined || hindrance !== false}
          >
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
        {incoming ? "From" : "To"} <Address address={incoming ? challenger : opponent} />,{" "}
        {stake > 0n ? <b>staking {showTokens(stake, entrant.ppdex)} each</b> : "no stake"}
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
  const { address, deckId, ppdex } = entrant;
  const task = useRead(challengesOf(address));
  const [opponent, setOpponent] = useState(rival);
  const [stake, setStake] = useState("");
  const typed = () => ({
    opponent: typedAddress(opponent, "the opponent"),
    stake: typedAmount(stake.trim() || "0", "the stake", ppdex.decimals),
  });
  const offer = ifValid(typed);
  const confirm = offer?.stake
    ? {
        title: `Stake ${showTokens(offer.stake, ppdex)}?`,
        warning: `${PUBLIC_DECK_WARNING} If ${offer.opponent} accepts and wins, your stake is theirs. Until they accept, you can withdraw it.`,
        answer: "Stake and challenge",
      }
    : undefined;
  async function challenge(chain: Connection) {
    const { challengeId } = await makeChallenge(chain, { ...typed(), deckId: deckId as number });
    setOpponent("");
    setStake("");
    return `Challenge ${challengeId} is sent.`;
  }
  return (
    <Panel title="Challenges" icon="sword">
      <Form>
        <TextField label="Opponent's address" placeholder="0x…" value={opponent} onChange={setOpponent} />
        <TextField
          label={`Stake in ${printable(ppdex.symbol)}`}
          inputMode="decimal"
          placeholder="0"
          value={stake}
          onChange={setStake}
        />
        <SendButton id="challenge" action={challenge} confirm={confirm} unavailable={deckId === undefined}>
          Challenge
        </SendButton>
      </Form>
      <p class="note">
        A challenge is unrated, and its winner takes both stakes. Whoever accepts loses if nobody settles the battle in
        time.
      </p>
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
