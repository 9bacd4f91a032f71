import { useEffect, useState } from "preact/hooks";
import type { Connection } from "../../../../src/core/sdk";
import {
  isDuel,
  openEntry,
  openUnlockedEntries,
  secretFits,
  secretOfText,
  type TournamentDetails,
  type TournamentEntry,
} from "../../../../src/modes/tournaments/sdk";
import { useChainTime } from "../../chain/clock";
import { useSession } from "../../chain/session";
import { download } from "../../lib/files";
import { showDate } from "../../lib/format";
import { browserStorage } from "../../lib/storage";
import { ifValid } from "../../lib/typed";
import { Form, TextField } from "../../ui/forms";
import { SendButton } from "../../ui/send-button";
import { enteredHere, UNKNOWN_ID, secretPrefix } from "./entering";
import { withRelays } from "./timelock";

function storedSecret(chain: Connection, tournament: TournamentDetails, entry: TournamentEntry): string | undefined {
  return [tournament.id, UNKNOWN_ID]
    .flatMap((id) => browserStorage.keys(secretPrefix(chain, id, entry.player)))
    .map((key) => browserStorage.get(key) ?? "")
    .find((text) => ifValid(() => secretFits(chain, tournament, entry, secretOfText(text))));
}

const open = (id: number, secret: string | undefined) => (chain: Connection) =>
  openEntry(withRelays(chain), id, secret).then(() => "The deck is open.");

export function OwnEntry({ tournament, entry }: { tournament: TournamentDetails; entry: TournamentEntry }) {
  const { id, phase, closesAt, openingSeconds } = tournament;
  const { network, sender } = useSession();
  const chain = network.link?.connection;
  const secret = chain && storedSecret(chain, tournament, entry);
  const opensNow = isDuel(tournament) && phase === "opening" && !entry.isOpen;
  useEffect(() => {
    if (opensNow && enteredHere.delete(id)) sender?.perform(`open tournament ${id}`, open(id, secret));
  }, [opensNow]);
  if (entry.isOpen) return <p>Your deck is open. There is nothing more to do.</p>;
  const from = isDuel(tournament) ? "once both players have entered" : `from ${showDate(closesAt)}`;
  return (
    <>
      <p>
        You are in, and your deck is sealed. It can be opened {from}, on any device with this account. If you entered
        with a timelock, a keeper opens it for you after {showDate(closesAt)}. It must be open by{" "}
        {showDate(closesAt + openingSeconds)}, or you are out and lose your stake.
        {entry.versionId === null && " Keep its cards in this account until then."}
      </p>
      <div class="row">
        {phase === "opening" && (
          <SendButton id={`open tournament ${id}`} action={open(id, secret)}>
            Open my deck
          </SendButton>
        )}
        {secret && (
          <button onClick={() => download(`tournament-${id}-secret.txt`, `${secret}\n`)}>Save its secret</button>
        )}
      </div>
    </>
  );
}

/** Lets any visitor do a keeper's work, once the timelock has run out. */
export function OpenUnlocked({ id, unlocksAt }: { id: number; unlocksAt: number }) {
  if ((useChainTime() ?? 0) < unlocksAt) return null;
  const openAll = (chain: Connection) =>
    openUnlockedEntries(withRelays(chain), id).then(({ leftSealed }) =>
      leftSealed.length === 0
        ? "Every deck is open."
        : "The timelock cannot open the remaining decks. Their players must open them.",
    );
  return (
    <p class="note">
      The timelock has ended. A keeper will open the sealed decks, or you can open them and earn their fees.{" "}
      <SendButton look="plain" id={`open all in tournament ${id}`} action={openAll}>
        Open the sealed decks
      </SendButton>
    </p>
  );
}

/** For a wallet that never signs a message the same way twice, and for opening a friend's deck. */
export function OpenWithSecret({ id }: { id: number }) {
  const [secret, setSecret] = useState("");
  return (
    <details>
      <summary>Open a deck with its saved secret</summary>
      <Form>
        <TextField label="Secret" placeholder="0x…" value={secret} onChange={setSecret} />
        <SendButton look="plain" id={`open tournament ${id}`} action={open(id, secret)}>
          Open
        </SendButton>
      </Form>
    </details>
  );
}
