import { useRead } from "../../chain/use-read";
import { NeedsAccount } from "../../ui/guards";
import { Page } from "../../ui/layout";
import { Loaded } from "../../ui/status";
import { TOKENS } from "../pepemon/reads";
import { Boosters } from "./boosters";
import { Farm, Purse } from "./funds";
import { Kits } from "./kits";

export function ShopPage() {
  const task = useRead(TOKENS);
  return (
    <Page title="Shop" lead="Pay with PPDEX, or stake it in the farm and pay with the coins that it grows.">
      <Loaded task={task}>
        {(tokens) => (
          <>
            <NeedsAccount purpose="use the faucet and the farm">
              {(address) => (
                <div class="columns">
                  <Purse address={address} tokens={tokens} />
                  <Farm address={address} tokens={tokens} />
                </div>
              )}
            </NeedsAccount>
            <Kits tokens={tokens} />
            <Boosters tokens={tokens} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
