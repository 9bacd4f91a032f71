import { useState } from "preact/hooks";
import { type Connection, parseRelayUrls } from "../../../../src/core/sdk";
import { type TimelockTerms, timelockWarnings } from "../../../../src/modes/tournaments/sdk";
import { useSession } from "../../chain/session";
import { browserStorage } from "../../lib/storage";
import { createStore } from "../../lib/store";
import { useAttempt } from "../../lib/use-attempt";
import { Form, TextField } from "../../ui/forms";
import { Problem } from "../../ui/status";

const RELAYS_KEY = "timelock-relays";
const PUBLIC_RELAY = "https://api.drand.sh/v2/beacons/quicknet";

/** The relays that the visitor has chosen. They take the place of the record's. */
export const timelockRelays = createStore(browserStorage.get(RELAYS_KEY) ?? "");

export function withRelays(chain: Connection): Connection {
  const chosen = parseRelayUrls(timelockRelays.get());
  return chosen.length === 0 ? chain : { ...chain, timelockUrls: chosen };
}

export function RelayChoice({ timelock }: { timelock: TimelockTerms }) {
  const relays = timelockRelays.use();
  const hasUsual = Boolean(useSession().network.deployment?.relays?.timelock?.length);
  const [text, setText] = useState(relays);
  const { attempt, problem } = useAttempt();
  const choose = (urls: string) =>
    attempt(() => {
      const chosen = parseRelayUrls(urls).join(" ");
      browserStorage.set(RELAYS_KEY, chosen || undefined);
      timelockRelays.set(chosen);
      setText(chosen);
    });
  return (
    <>
      {relays === "" && !hasUsual && timelockWarnings(timelock).length === 0 && (
        <p class="note">
          With a timelock you can stay offline, and a keeper opens your deck.{" "}
          <button onClick={() => choose(PUBLIC_RELAY)}>Use drand's public relay</button>
        </p>
      )}
      <details>
        <summary>Timelock relay: {relays !== "" ? "set" : hasUsual ? "the deployment's" : "none"}</summary>
        <Form onSubmit={() => choose(text)}>
          <TextField label="Relay URL" inputMode="url" placeholder={PUBLIC_RELAY} value={text} onChange={setText} />
          <button>Use this relay</button>
        </Form>
        <Problem text={problem} />
      </details>
    </>
  );
}
