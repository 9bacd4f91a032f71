import { computeAddress } from "ethers";
import type { Deployment } from "../../../../src/core/formats";
import { type Invitation, invitationIn } from "../../../../src/core/formats/invitation-link";
import { acceptInvitation, NOT_ACCEPTABLE, readInvitation } from "../../../../src/core/sdk/accounts/invitations";
import { openGuest, whyNoGuestsHere } from "../../chain/guests";
import { ANY_TIME } from "../../chain/read";
import { useSession } from "../../chain/session";
import type { Action } from "../../chain/transactions";
import { useFeeLimit } from "../../chain/use-fee-limit";
import { chainNameOf } from "../../chain/use-network";
import { useRead } from "../../chain/use-read";
import { capitalised, sentenceOf, shortHex, showEth } from "../../lib/format";
import { href, openedInvitation } from "../../lib/route";
import { useAttempt } from "../../lib/use-attempt";
import { Page, Panel } from "../../ui/layout";
import { Loaded, Problem, Waiting } from "../../ui/status";

const ACCEPT = "accept the invitation";
const START = { label: "Start playing", href: href() };

function Accept({ invitation, deployment }: { invitation: Invitation; deployment: Deployment }) {
  const { wallets, sender, openDialog } = useSession();
  const { attempt, running, problem } = useAttempt();
  const receiver = wallets.account?.address ?? wallets.choices.find(({ guest }) => guest)?.guest?.address;
  const noGuests = receiver === undefined && whyNoGuestsHere(deployment);
  const fee = useFeeLimit(wallets.account === undefined || wallets.account.wallet.guest !== undefined);
  const isBusy = running || fee.isLoading || sender?.isUnderWay(ACCEPT);

  async function accept() {
    if (isBusy || !sender) return;
    // The key is stored before any ETH goes to it.
    const account = (sender.account = wallets.account ?? (await wallets.choose(await openGuest(deployment))));
    const action: Action = async (chain) => {
      const { amount } = await acceptInvitation(chain, invitation, account.address);
      return { text: `Your account has received ${showEth(amount)}.`, next: { ...START, follow: true } };
    };
    sender.perform(ACCEPT, action, fee.limit);
  }

  if (noGuests) {
    return (
      <Problem text={`There are no guest accounts here, since ${noGuests}. A wallet can accept the invitation.`}>
        <button onClick={() => openDialog("wallet")}>Choose a wallet</button>
      </Problem>
    );
  }
  return (
    <>
      <p>
        {receiver
          ? `Accepting adds this ETH, minus the network fee, to your account ${shortHex(receiver)}.`
          : "Accepting creates an account in this browser and moves this ETH to it, minus the network fee. You need no wallet, and only you will have the account's key."}
      </p>
      <button class="primary big" aria-disabled={isBusy} onClick={() => attempt(accept)} {...fee.attributes}>
        Accept the invitation
      </button>
      <Problem text={problem} />
    </>
  );
}

function Offer({ invitation, deployment }: { invitation: Invitation; deployment: Deployment }) {
  // The cache knows the link by its address, so that the key stays out of it.
  const key = ["invitation", invitation.chainId, computeAddress(invitation.key)];
  const isUnderWay = useSession().sender?.isUnderWay(ACCEPT);
  const task = useRead({
    key,
    read: (chain) => readInvitation(chain, invitation),
    staleAt: ({ status }) => (status === "used" ? undefined : ANY_TIME),
  });
  return (
    <Loaded task={task}>
      {({ status, balance }) =>
        status === "unused" ? (
          <Panel title={`${showEth(balance)} to play with`} icon="gift">
            <p>
              This is ETH on a test network ({chainNameOf(deployment)}). It pays for your games, and is worth no real
              money.
            </p>
            <Accept invitation={invitation} deployment={deployment} />
          </Panel>
        ) : isUnderWay ? (
          <Waiting step="Accepting the invitation" />
        ) : (
          <Problem text={`${capitalised(NOT_ACCEPTABLE[status])}.`}>
            <a class="button" href={START.href}>
              Go to the home page
            </a>
            <a class="button" href={href("account")}>
              Restore a guest account
            </a>
          </Problem>
        )
      }
    </Loaded>
  );
}

function Invited() {
  const { deployment, link } = useSession().network;
  try {
    const invitation = invitationIn(openedInvitation() ?? "");
    return deployment && link ? <Offer {...{ invitation, deployment }} /> : <Waiting step="Connecting to the chain" />;
  } catch (error) {
    return <Problem text={sentenceOf(error)} />;
  }
}

/** It does nothing until a press, since mail scanners and chat previews open links too. */
export function InvitationPage() {
  return (
    <Page title="You are invited to play">
      <Invited />
    </Page>
  );
}
