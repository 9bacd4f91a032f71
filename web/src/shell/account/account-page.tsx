import { useState } from "preact/hooks";
import type { Deployment } from "../../../../src/core/formats";
import { setDisplayName } from "../../../../src/core/sdk/accounts/names";
import { displayNameOf } from "../../chain/display-names";
import { whyNoGuestsHere } from "../../chain/guests";
import { useSession } from "../../chain/session";
import type { Action } from "../../chain/transactions";
import { chainNameOf } from "../../chain/use-network";
import { etherOf, useRead } from "../../chain/use-read";
import { showEth } from "../../lib/format";
import { CopyButton } from "../../ui/copy-link";
import { Form, TextField } from "../../ui/forms";
import { NeedsAccount } from "../../ui/guards";
import { Facts, Page, Panel } from "../../ui/layout";
import { SendButton } from "../../ui/send-button";
import { Loaded } from "../../ui/status";
import { WhereToGetEther } from "../banners";
import { MoveEverything } from "./move";
import { QrCode } from "./qr-code";
import { Restore, SaveRecovery } from "./recovery";

function Receive({ address, deployment }: { address: string; deployment: Deployment }) {
  const balance = useRead(etherOf(address)).value;
  return (
    <Panel title="Your address" icon="wallet">
      <div class="row receive">
        <QrCode text={address} label="Your address as a QR code" />
        <div class="stack">
          <code>{address}</code>
          <Facts facts={{ [`On ${chainNameOf(deployment)}`]: balance === undefined ? undefined : showEth(balance) }} />
        </div>
      </div>
      <CopyButton what="address" text={() => address} />
      <p class="note">
        Each transaction needs a little ETH for the network fee. <WhereToGetEther deployment={deployment} />
      </p>
    </Panel>
  );
}

function NameForm({ saved }: { saved: string }) {
  const [name, setName] = useState(saved);
  const save: Action = async (chain) => {
    const { name: kept } = await setDisplayName(chain, name);
    return kept === "" ? "Your name is removed." : `You are now shown as ${kept}.`;
  };
  return (
    <Form>
      <TextField label="Your name" value={name} onChange={setName} />
      <SendButton id="save name" action={save} unavailable={name === saved}>
        Save the name
      </SendButton>
    </Form>
  );
}

function DisplayName({ address }: { address: string }) {
  return (
    <Panel title="Display name" icon="crown">
      <p>
        Standings, replays and duels show this name beside your address. It is stored on chain, so it is public and its
        history is permanent.
      </p>
      <Loaded task={useRead(displayNameOf(address))}>{(saved) => <NameForm key={saved} saved={saved} />}</Loaded>
    </Panel>
  );
}

export function AccountPage() {
  const { network, wallets } = useSession();
  const [{ deployment }, guest] = [network, wallets.account?.wallet.guest];
  return (
    <Page title="Your account">
      <NeedsAccount purpose="see its address, and choose a name">
        {(address) =>
          deployment && (
            <div class="columns">
              {guest && <SaveRecovery guest={guest} />}
              <Receive address={address} deployment={deployment} />
              {deployment.accounts && <DisplayName address={address} />}
              {guest && <MoveEverything />}
            </div>
          )
        }
      </NeedsAccount>
      {deployment && !whyNoGuestsHere(deployment) && <Restore deployment={deployment} />}
    </Page>
  );
}
