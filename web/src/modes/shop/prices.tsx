import type { Connection } from "../../../../src/core/sdk";
import { CURRENCIES, type Currency, type EconomyTokens, type ShopPrice } from "../../../../src/modes/pepemon/sdk";
import { useChainTime } from "../../chain/clock";
import type { Outcome } from "../../chain/transactions";
import { showCost, showDate } from "../../lib/format";
import { SendButton } from "../../ui/send-button";

interface PricesProps {
  what: string;
  price: ShopPrice;
  /** The Unix time from which it is sold. */
  saleStart: number;
  tokens: EconomyTokens;
  buy(chain: Connection, currency: Currency): Promise<Outcome>;
}

export function Prices({ what, price, saleStart, tokens, buy }: PricesProps) {
  const isComing = saleStart > (useChainTime() ?? 0);
  return (
    <div class="prices">
      {isComing && <p class="note">On sale from {showDate(saleStart)}</p>}
      {CURRENCIES.map((currency) => {
        const cost = showCost(price[currency], tokens[currency]);
        return (
          <SendButton
            key={currency}
            id={`buy ${what}`}
            look={currency === "ppdex" ? "primary" : "plain"}
            label={`Buy for ${cost}: ${what}`}
            unavailable={isComing}
            action={(chain) => buy(chain, currency)}
          >
            Buy for {cost}
          </SendButton>
        );
      })}
    </div>
  );
}
