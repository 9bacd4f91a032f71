import { roundAmount } from "../../../src/core/formats";
import { feeQuestions } from "../chain/fee-guard";
import { showCost, showEth } from "../lib/format";
import { Dialog } from "../ui/dialog";
import { UserText } from "../ui/names";

export function FeeDialog() {
  const [question] = feeQuestions.use();
  if (!question) return null;
  const { step, fee, balance, answer } = question;
  return (
    <Dialog key={step} title="The network's fee is high" onClose={() => answer(false)}>
      <p>
        <UserText text={step} /> costs about {showCost(roundAmount(fee, "up"))} in network fees, and you have{" "}
        {showEth(balance)}. Fees rise and fall, so it may be cheaper later.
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
