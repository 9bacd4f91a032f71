import { concat, id as hashText } from "ethers";
import { roundAmount } from "../../../src/core/formats";
import { estimateDataFee, readGasMarket } from "../../../src/core/sdk";
import { showCost } from "../lib/format";
import { MAX_FEE_RISE } from "./fee-guard";
import { defineRead, ANY_TIME } from "./read";
import { useRead } from "./use-read";

/** Enough to enter a battle, save a deck, or approve a payment and buy a kit. */
const USUAL_GAS = 600_000n;
/** As long as the data of such a call. An OP Stack chain charges for data, after compressing it. */
const usualData = () => concat(Array.from({ length: 16 }, (_, word) => hashText(String(word))));

const FEE_LIMIT = defineRead({
  key: ["fee limit"],
  async read({ provider }) {
    const [{ baseFee, tip }, dataFee] = await Promise.all([
      readGasMarket(provider),
      estimateDataFee(provider, [usualData()]),
    ]);
    return roundAmount(MAX_FEE_RISE * (USUAL_GAS * (baseFee + tip) + dataFee), "up");
  },
  staleAt: () => ANY_TIME,
});

/** The network fee that a guest's button shows. The action may spend that much without asking. */
export function useFeeLimit(isGuest: boolean) {
  const { value, problem } = useRead(isGuest ? FEE_LIMIT : undefined);
  const caption = value === undefined ? undefined : `network fee up to ${showCost(value)}`;
  return {
    /** In wei. It is zero if the gas price cannot be read, and then the guest is asked about every fee. */
    limit: value ?? 0n,
    isLoading: isGuest && value === undefined && problem === undefined,
    /** For the button. The style sheet prints `data-fee` under its text, and screen readers read the `title`. */
    attributes: { "data-fee": caption, title: caption },
  };
}
