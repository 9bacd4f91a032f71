import { printable } from "../../../../src/core/formats";
import { useRead } from "../../chain/use-read";
import { NeedsAccount } from "../../ui/guards";
import { Page } from "../../ui/layout";
import { Loaded } from "../../ui/status";
import { TOKENS } from "../pepemon/reads";
import { Boosters } from "./boosters";
import { Farm, Balances } from "./funds";
import { Kits } from "./kits";
import { WorkshopPrices } from "./workshop";

export function ShopPage() {
  const task = useRead(TOKENS);
  return (
    <Page
      title="Shop"
      lead={`Pay with ${printable(task.value?.ppdex.symbol ?? "tokens")}, or with the coins that you earn in the league, in the farm and by scrapping cards.`}
    >
      <Loaded task={task}>
        {(tokens) => (
          <>
            <NeedsAccount purpose="use the faucet and the farm">
              {(address) => (
                <div class="columns">
                  <Balances address={address} tokens={tokens} />
                  <Farm address={address} tokens={tokens} />
                </div>
              )}
            </NeedsAccount>
            <Kits tokens={tokens} />
            <Boosters tokens={tokens} />
            <WorkshopPrices />
          </>
        )}
      </Loaded>
    </Page>
  );
}
