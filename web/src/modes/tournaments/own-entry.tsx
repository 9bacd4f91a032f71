import { useState } from "preact/hooks";
import type { Connection } from "../../../../src/core/sdk";
import {
  commitmentOf,
  openEntry,
  secretOfText,
  type TournamentDetails,
  type TournamentEntry,
} from "../../../../src/modes/tournaments/sdk";
import { useSession } from "../../chain/session";
import { download } from "../../lib/files";
import { showDate } from "../../lib/format";
import { browserStorage } from "../../lib/storage";
import { ifValid } from "../../lib/typed";
import { Form, TextField } from "../../ui/forms";
import { SendButton } from "../../ui/send-button";
import { secretPrefix } from "./entering";
import { withRelays } from "./timelock";

function storedSecret(chain: Connection, id: number, { player, commitment }: TournamentEntry): string | undefined {
  return browserStorage
    .keys(secretPrefix(chain, id, player))
    .map((key) => browserStorage.get(key) ?? "")
    .find((text) => ifValid(() => commitmentOf(chain, id, player, secretOfText(text))) === commitment);
}

const open = (id: number, secret: string | undefined) => (chain: Connection) =>
  openEntry(withRelays(chain), id, secret).then(() => "The deck is open.");

export function OwnEntry({ tournament, entry }: { tournament: TournamentDetails; entry: TournamentEntry }) {
  const { id, phase, closesAt, openingSeconds } = tournament;
  const chain = useSession().network.link?.connection;
  if (entry.versionId !== null) return <p>Your deck is open. You need do nothing more.</p>;
  const secret = chain && storedSecret(chain, id, entry);
  return (
    <>
      <p>
        You are in, and your deck is sealed. Keep its cards. Open it here between {showDate(closesAt)} and{" "}
        {showDate(closesAt + openingSeconds)}, from any device with this wallet, or you are out and lose your stake. A
        keeper can open it for you only if you entered with a timelock relay.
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
