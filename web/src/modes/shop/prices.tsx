import type { Connection } from "../../../../src/core/sdk";
import { CURRENCIES, type Currency, type EconomyTokens, type ShopPrice } from "../../../../src/modes/pepemon/sdk";
import type { Outcome } from "../../chain/transactions";
import { SendButton } from "../../ui/send-button";
import { showTokens } from "../pepemon/tokens";

interface PricesProps {
  what: string;
  price: ShopPrice;
  tokens: EconomyTokens;
  buy(chain: Connection, currency: Currency): Promise<Outcome>;
}

export function Prices({ what, price, tokens, buy }: PricesProps) {
  return (
    <div class="prices">
      {CURRENCIES.map((currency) => {
        const cost = showTokens(price[currency], tokens[currency]);
        return (
          <SendButton
            key={currency}
            id={`buy ${what}`}
            look={currency === "ppdex" ? "primary" : "plain"}
            label={`Buy for ${cost}: ${what}`}
            action={(chain) => buy(chain, currency)}
          >
            Buy for {cost}
          </SendButton>
        );
      })}
    </div>
  );
}
