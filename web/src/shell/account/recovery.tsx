import { useState } from "preact/hooks";
import { type Deployment, readFormat } from "../../../../src/core/formats";
import { type Recoverable, recoveryFileOf, recoveryFormat } from "../../../../src/core/formats/recovery";
import { keepGuest, markRecoverySaved, useIsRecoverySaved } from "../../chain/guests";
import { useSession } from "../../chain/session";
import { download, readFile } from "../../lib/files";
import { useAttempt } from "../../lib/use-attempt";
import { FileButton, Form, TextField } from "../../ui/forms";
import { Icon } from "../../ui/icon";
import { Panel } from "../../ui/layout";
import { Problem } from "../../ui/status";

/** A download can fail unseen, as in a chat's built-in browser, so only the visitor can say that it is saved. */
export function SaveRecovery({ guest }: { guest: Recoverable }) {
  const isSaved = useIsRecoverySaved(guest.address);
  const [isShown, setIsShown] = useState(false);
  const [isDownloaded, setIsDownloaded] = useState(false);
  function save() {
    download(`fairdeck-recovery-${guest.address.slice(0, 8)}.txt`, recoveryFileOf(guest));
    setIsDownloaded(true);
  }
  return (
    <Panel
      title="Recovery phrase"
      icon="shield"
      aside={<span class={`pill ${isSaved ? "good" : "bad"}`}>{isSaved ? "Saved" : "Not saved"}</span>}
    >
      <p>
        This account is stored only in this browser. Safari deletes it after a week without a visit, and a private
        window deletes it on closing. Your twelve-word recovery phrase restores it on any device. Keep the phrase
        secret, because anyone who has it controls the account.
      </p>
      <div class="row">
        <button class={isSaved ? "" : "primary"} onClick={save}>
          <Icon name="download" /> Download the recovery file
        </button>
        <button aria-expanded={isShown} onClick={() => setIsShown(!isShown)}>
          {isShown ? "Hide the words" : "Show the words"}
        </button>
      </div>
      {isShown && (
        <ol class="phrase" aria-label="Your twelve words" translate={false}>
          {guest.phrase.split(" ").map((word, index) => (
            <li key={index}>{word} </li>
          ))}
        </ol>
      )}
      {!isSaved && (isShown || isDownloaded) && (
        <button class="primary" onClick={() => markRecoverySaved(guest.address)}>
          I have saved it
        </button>
      )}
    </Panel>
  );
}

export function Restore({ deployment }: { deployment: Deployment }) {
  const { choose } = useSession().wallets;
  const [phrase, setPhrase] = useState("");
  const { attempt, problem } = useAttempt();
  const restore = (open: () => Recoverable | Promise<Recoverable>) =>
    attempt(async () => {
      const guest = await open();
      const wallet = keepGuest(deployment, guest);
      markRecoverySaved(guest.address);
      setPhrase("");
      await choose(wallet);
    });
  return (
    <Panel title="Restore a guest account">
      <p class="note">
        Type only a recovery phrase that this page gave you, and never your wallet's phrase. Guest accounts that are
        already in this browser are kept.
      </p>
      <Form onSubmit={() => restore(() => readFormat(recoveryFormat, phrase))}>
        <TextField label="The twelve words" value={phrase} onChange={setPhrase} />
        <button>Restore</button>
        <FileButton label="Load a recovery file" onFiles={([file]) => restore(() => readFile(recoveryFormat, file))} />
      </Form>
      <Problem text={problem} />
    </Panel>
  );
}
