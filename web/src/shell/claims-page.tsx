import { useSession } from "../chain/session";
import { ClaimList } from "../ui/claims";
import { NeedsAccount } from "../ui/guards";
import { Page, Panel } from "../ui/layout";
import { WithCode } from "../ui/lazy";
import { Empty, Loaded } from "../ui/status";
import { type AccountModes, ForAccount, useAccountCode, useAllClaims } from "./account-modes";

function AllClaims(account: AccountModes) {
  const { claims, task } = useAllClaims(account);
  return (
    <Panel title="Waiting for you" icon="gift">
      {claims.length > 0 && <ClaimList claims={claims} />}
      <Loaded task={task}>{() => claims.length === 0 && <Empty>Nothing is waiting for you.</Empty>}</Loaded>
    </Panel>
  );
}

export function ClaimsPage() {
  const { link } = useSession().network;
  const code = useAccountCode();
  return (
    <Page
      title="To do"
      lead="Decks to open, invitations to answer, games to settle and money to collect. Each item stays here until it is done."
    >
      <NeedsAccount purpose="see what is waiting for you">
        {() =>
          link ? (
            <WithCode code={code}>{() => <ForAccount View={AllClaims} />}</WithCode>
          ) : (
            <Empty>This screen needs a connection to the chain.</Empty>
          )
        }
      </NeedsAccount>
    </Page>
  );
}
