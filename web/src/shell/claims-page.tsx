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
      <Loaded task={task}>{() => claims.length === 0 && <Empty>There is nothing to claim.</Empty>}</Loaded>
    </Panel>
  );
}

export function ClaimsPage() {
  const { link } = useSession().network;
  const code = useAccountCode();
  return (
    <Page title="To claim" lead="All that the games keep for your account.">
      <NeedsAccount purpose="see what you can claim">
        {() =>
          link ? (
            <WithCode code={code}>{() => <ForAccount View={AllClaims} />}</WithCode>
          ) : (
            <Empty>This screen needs the chain.</Empty>
          )
        }
      </NeedsAccount>
    </Page>
  );
}
