import { printable, roundAmount } from "../../../src/core/formats";
import { feeQuestions } from "../chain/fee-guard";
import { showCost, showEth } from "../lib/format";
import { Branded } from "../ui/branded";
import { Dialog } from "../ui/dialog";

const showFee = (wei: bigint) => showCost(roundAmount(wei, "up"));

export function FeeDialog() {
  const [question] = feeQuestions.use();
  if (!question) return null;
  const { step, fee, mostFee, spent, shown, balance, answer } = question;
  return (
    <Dialog key={step} title="Pay this network fee?" onClose={() => answer(false)}>
      <p class="user-text">
        <Branded text={printable(step)} /> costs about <b>{showFee(fee)}</b> in network fees, and at most{" "}
        {showFee(mostFee)}.{balance > 0n && ` You have ${showEth(balance)}.`}
      </p>
      <p class="note">
        {spent > 0n && `The earlier steps cost about ${showFee(spent)}. `}
        {shown > 0n &&
          `The button showed up to ${showFee(shown)}. If more steps follow, you are asked again before they could cost more than that. `}
        Gas prices change, so it may be cheaper later.
      </p>
      <div class="row">
        <button onClick={() => answer(false)}>Not now</button>
        <button class="primary" onClick={() => answer(true)}>
          Pay the fee
        </button>
      </div>
    </Dialog>
  );
}
