import { parseEther } from "ethers";
import { DAY } from "../../../core/formats/terms";
import {
  addressesOf,
  countOf,
  describeOwner,
  type Description,
  doubtAccount,
  doubtIf,
  doubtShare,
  doubtTime,
  showBps,
  showEther,
  showSpan,
  showWhen,
} from "../../../core/sdk";
import { describeArtwork } from "../../../core/sdk/artwork";
import { forecastPrizes } from "../engine/prize";
import { type LotteryState, readLottery } from "./draws";
import { readDemmortalEdition } from "./edition";
import { readSalePhases } from "./phases";
import { readDemmortalRoyalty } from "./royalty";
import { readDemmortalCollection } from "./sale";

const MAX_USUAL_CARD_PRICE = parseEther("2");
/** A share below this is probably a percentage that was typed instead of basis points. */
const LEAST_TREASURY_BPS = 101;
const DRAWS_SHOWN = [1, 30, 365];

/** Describes the sale. Returns what the treasury will still get if the rest sells out at the last phase's price. */
async function describeSale({ chain, now, terms, doubts }: Description): Promise<{ toCome: bigint; deadline: number }> {
  const [collection, edition] = await Promise.all([readDemmortalCollection(chain), readDemmortalEdition(chain)]);
  const { price, deadline, treasuryBps, minted, phase } = collection;
  const { size, reserve } = edition;
  const phases = await readSalePhases(chain, edition);
  terms.push(`Demmortal has ${countOf(size, "card")}, of which ${countOf(minted, "is", "are")} minted.`);
  if (reserve) terms.push(`The first ${countOf(reserve.cards, "card goes", "cards go")} free to ${reserve.to}.`);
  if (reserve) doubts.push(...doubtAccount(chain.deployment, reserve.to));
  if (phases.length === 0) terms.push(`A card costs ${showEther(price)} until ${showWhen(deadline, now)}.`);
  for (const { number, start, end, price: cost, maxPerWallet, allowlist } of phases) {
    const buyers = allowlist === null ? "anyone" : `the allowlist with the root ${allowlist}`;
    terms.push(
      `Phase ${number} runs from ${showWhen(start, now)} to ${showWhen(end, now)}.`,
      `It sells to ${buyers}, at ${showEther(cost)} a card and up to ${countOf(maxPerWallet, "card")} an account.`,
    );
    doubts.push(...doubtTime(`Phase ${number} starts`, start, now));
  }
  terms.push(`The treasury gets ${showBps(treasuryBps)} of the sale, and the cards' owner the rest.`);
  const prices = [...new Set([price, ...phases.map((one) => one.price)])];
  doubts.push(
    ...doubtTime("The sale ends", deadline, now),
    ...prices.flatMap((cost) => doubtIf(cost > MAX_USUAL_CARD_PRICE, `One card costs ${showEther(cost)}.`)),
    ...doubtShare("The treasury's share of the sale", treasuryBps, LEAST_TREASURY_BPS),
  );
  const unsold = phase === "sale" ? BigInt(size - minted) : 0n;
  return { toCome: (unsold * price * BigInt(treasuryBps)) / 10_000n, deadline };
}

/** Rounds down to five digits, since a forecast is no more exact than that. */
const showRoughly = (wei: bigint) => showEther(BigInt(wei.toString().replace(/(?<=\d{5})\d/g, "0")));

function describePrizes({ terms, doubts }: Description, lottery: LotteryState, toCome: bigint): void {
  const { dailyPrizeBps, rewardBps, rewardCap, freeTreasury, next } = lottery;
  const treasury = freeTreasury + toCome;
  const [first, month, year] = DRAWS_SHOWN.map((draws) => forecastPrizes(treasury, lottery, next.period, draws));
  terms.push(
    `A daily prize is ${showBps(dailyPrizeBps)} of the treasury, and every seventh is eight times that.`,
    `A keeper gets ${showBps(rewardBps)} of a prize, at most ${showEther(rewardCap)}, for each of a draw's two steps.`,
    `${toCome > 0n ? "If the rest sells out, the treasury starts with" : "The treasury holds"} ${showRoughly(treasury)}.`,
    `With no other income, a daily prize is then ${showRoughly(first.dailyPrize)} after 1 draw, ` +
      `${showRoughly(month.dailyPrize)} after 30 and ${showRoughly(year.dailyPrize)} after 365.`,
  );
  doubts.push(...doubtIf(2n * month.treasury < treasury, "The prizes use up over half the treasury in 30 draws."));
}

/** Demmortal's terms and powers. */
export async function describeDemmortal(description: Description): Promise<void> {
  const { chain, now, terms, doubts } = description;
  const { cards, drops, lottery: treasury, renderer } = addressesOf(chain, "demmortal");
  const { toCome, deadline } = await describeSale(description);
  const [lottery, { receiver, bps }] = await Promise.all([readLottery(chain), readDemmortalRoyalty(chain)]);
  const { rules, startTime, periodSeconds } = lottery;
  terms.push(
    `The royalty is ${showBps(bps)}, and goes to ${receiver === treasury ? "the treasury" : receiver}.`,
    `Draws follow the ${rules} rules. The time between them is ${showSpan(periodSeconds)}, counted from ${showWhen(startTime, now)}.`,
  );
  doubts.push(
    ...doubtShare("Demmortal's royalty", bps),
    ...(receiver === treasury ? [] : doubtAccount(chain.deployment, receiver)),
    ...(startTime > deadline ? doubtTime("The draws start", startTime, now) : []),
    ...doubtIf(periodSeconds > 31 * DAY, `There is a draw only every ${showSpan(periodSeconds)}.`),
  );
  describePrizes(description, lottery, toCome);
  const can = "withdraw the owner's share of the sale, and set the royalty, up to 10%, and its receiver";
  await describeOwner(description, cards, "Demmortal's cards", can);
  await describeOwner(description, drops, "the craft drops", "open a drop of pieces for the Smiths");
  await describeArtwork(description, { game: "Demmortal", renderer });
}
