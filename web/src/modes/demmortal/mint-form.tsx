import { useState } from "preact/hooks";
import type { Allowlist } from "../../../../src/core/formats";
import type { Connection } from "../../../../src/core/sdk";
import { mintDemmortalCards } from "../../../../src/modes/demmortal/sdk";
import { countOf, showCost } from "../../lib/format";
import { ifValid, typedNumber } from "../../lib/typed";
import { ContractsVerdict } from "../../ui/contracts-verdict";
import { Form, TextField } from "../../ui/forms";
import { SendButton } from "../../ui/send-button";

export function MintForm({ price, most, allowlists }: { price: bigint; most: number; allowlists?: Allowlist[] }) {
  const [quantity, setQuantity] = useState("1");
  const typed = () => typedNumber(quantity, "the number of cards");
  const count = ifValid(typed);
  async function mint(chain: Connection) {
    const { ids, paid } = await mintDemmortalCards(chain, typed(), { allowlists, maxPrice: price });
    setQuantity("");
    return `You minted ${countOf(ids.length, "card")} for ${showCost(paid)}.`;
  }
  return (
    <Form>
      <TextField label={`Cards, up to ${most}`} inputMode="numeric" value={quantity} onChange={setQuantity} />
      <SendButton id="mint" action={mint}>
        Mint{count && ` for ${showCost(price * BigInt(count))}`}
      </SendButton>
      <ContractsVerdict mode="demmortal" />
    </Form>
  );
}
