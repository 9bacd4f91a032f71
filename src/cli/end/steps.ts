// The steps that `fairdeck end` has still to take, for the account that runs it.
import type { Context } from "../../core/cli/context";
import { countOf, roundAmount } from "../../core/formats";
import type { Ownership } from "../../core/ops/ownership";
import { type Connection, readHeader, showAmount, showCoins, showEther, showWhen } from "../../core/sdk";
import { earlierLeague } from "../../earlier/league/contract";
import { type ArenaDues, claimArenaDues, readArenaDues } from "../../modes/arena/sdk";
import { readSaleProceeds, withdrawSaleProceeds } from "../../modes/demmortal/sdk";
import {
  cancelLeagueSeason,
  claimLeagueDues,
  readAllLeagueSeasons,
  readLeagueDues,
  readLeagueSchedule,
  readLeagueSeason,
  setLeagueRenewal,
} from "../../modes/league/sdk";
import { readComingSales, readEconomyTokens, rescheduleSales, showSales } from "../../modes/pepemon/sdk";
import { claimShopDues, readShopDues, readShopPpdexDues } from "../../modes/shop/sdk";
import { claimTournamentDues, readTournamentDues } from "../../modes/tournaments/sdk";
import { readReclaimable, reclaim } from "../invite/reclaim";
import { readPotRefund } from "./debts";

/** What a step has collected: wei, and the smallest units of both tokens. */
export type Collected = Partial<Record<"eth" | "ppdex" | "coins", bigint>>;

/** Something to do now, or, with no `take`, something that this run leaves undone. */
export interface Step {
  text: string;
  take?(): Promise<Collected>;
}

export interface Ending {
  connection: Connection;
  account: string;
  /** Who gets what is collected. */
  to: string;
  owners: Ownership[];
}

/** The step if the account owns `contract`, and otherwise who has to take it. */
function asOwnerOf(contract: string, { owners, account }: Ending, step: Step): Step {
  const owner = owners.find((owned) => owned.contract === contract)?.owner;
  if (owner === account) return step;
  return {
    text: `${step.text} ${owner ? `Only the owner, ${owner}, can do that.` : "Nobody can, since there is no owner."}`,
  };
}

async function stopSeasons(ending: Ending): Promise<{ steps: Step[]; gift: bigint }> {
  const { connection, account } = ending;
  if (await earlierLeague(connection))
    return { steps: [{ text: "This league is of release 0.3.0, whose seasons cannot be stopped." }], gift: 0n };
  const { renews, currentId, nextId } = await readLeagueSchedule(connection);
  const { timestamp } = await readHeader(connection, "latest");
  const stop = (text: string, send: () => Promise<unknown>) =>
    asOwnerOf("pepemon.catalogue", ending, { text, take: () => send().then(() => ({})) });
  const steps = renews ? [stop("Stop seasons from renewing.", () => setLeagueRenewal(connection, false))] : [];

  let gift = 0n;
  if (nextId !== null) {
    const planned = await readLeagueSeason(connection, nextId);
    const cancel = stop(`Cancel season ${nextId}, which would start at ${showWhen(planned.start, timestamp)}.`, () =>
      cancelLeagueSeason(connection, nextId),
    );
    steps.push(cancel);
    if (cancel.take) gift = await readPotRefund(connection, planned, account);
  }
  const current = currentId === null ? undefined : await readLeagueSeason(connection, currentId);
  if (current && current.end > timestamp) {
    steps.push({
      text: `Season ${current.id} is played until ${showWhen(current.end, timestamp)}. Run this again after that.`,
    });
  } else if (current && !current.closed) {
    steps.push({
      text: `Season ${current.id} has ${countOf(current.unsettled, "unsettled battle")}. A keeper, or the first claim, settles them.`,
    });
  }
  return { steps, gift };
}

/** An expansion's kits and pack would otherwise go on sale for a season that is never played. */
async function withholdingSteps(ending: Ending): Promise<Step[]> {
  const { connection } = ending;
  const starts = new Set<number | null>((await readAllLeagueSeasons(connection)).map(({ start }) => start));
  const sales = (await readComingSales(connection)).filter(({ saleStart }) => starts.has(saleStart));
  const text = `Withhold ${showSales(sales)}, whose season will not be played.`;
  const take = () => rescheduleSales(connection, sales, null).then(() => ({}));
  return sales.length > 0 ? [asOwnerOf("pepemon.shop", ending, { text, take })] : [];
}

async function leagueSteps(ending: Ending): Promise<Step[]> {
  const { connection, account, to } = ending;
  const { steps, gift } = await stopSeasons(ending);
  const { total, coins, unclosedSeasons } = await readLeagueDues(connection, account);
  if (total + gift + coins === 0n && unclosedSeasons.length === 0) return steps;
  const parts = [
    ...(total + gift > 0n ? [showEther(total + gift)] : []),
    ...(coins > 0n ? [showCoins(coins, connection.deployment)] : []),
    ...unclosedSeasons.map((id) => `your part of season ${id}, after settling its last battles`),
  ];
  async function take() {
    const claimed = await claimLeagueDues(connection, to);
    return { eth: claimed.total, coins: claimed.coins };
  }
  return [...steps, { text: `Collect what the league owes you: ${parts.join(", and ")}.`, take }];
}

/** The shop pays its income at each sale, so only a payment that failed is left to collect. */
async function undeliveredSteps({ connection, account, to }: Ending): Promise<Step[]> {
  const shop = {
    name: "the shop",
    dues: { fees: await readShopDues(connection, account), stakes: await readShopPpdexDues(connection, account) },
    claim: claimShopDues,
  };
  const payers: { name: string; dues: ArenaDues; claim(connection: Connection, to: string): Promise<unknown> }[] = [
    shop,
    { name: "the arena", dues: await readArenaDues(connection, account), claim: claimArenaDues },
  ];
  if (connection.deployment.tournaments)
    payers.push({
      name: "the tournaments",
      dues: await readTournamentDues(connection, account),
      claim: claimTournamentDues,
    });
  const { ppdex } = await readEconomyTokens(connection);
  return payers
    .filter(({ dues }) => dues.fees + dues.stakes > 0n)
    .map(({ name, dues: { fees, stakes }, claim }) => ({
      text: `Collect ${showEther(fees)} and ${showAmount(stakes, ppdex)} that ${name} could not deliver to you.`,
      take: () => claim(connection, to).then(() => ({ eth: fees, ppdex: stakes })),
    }));
}

async function proceedsSteps(ending: Ending): Promise<Step[]> {
  const proceeds = await readSaleProceeds(ending.connection);
  const take = async () => ({ eth: (await withdrawSaleProceeds(ending.connection, ending.to)).amount });
  const step = { text: `Withdraw ${showEther(proceeds)} of the card sale's proceeds.`, take };
  return proceeds > 0n ? [asOwnerOf("demmortal.cards", ending, step)] : [];
}

async function invitationSteps({ connection, to }: Ending, file: string, context: Context): Promise<Step[]> {
  const found = await readReclaimable(context, connection, file, to);
  if (found.unused === 0) return [];
  const text = `Take back ${countOf(found.unused, "unused invitation")} of ${file}, with ${showEther(roundAmount(found.held, "down"))}.`;
  // Each link's own key signs for it, so this is no call that a Safe could make.
  if (connection.sendInstead)
    return [{ text: `${text} A Safe cannot, so run: fairdeck invite reclaim ${file} --to ${to}` }];
  const take = async () => ({ eth: (await reclaim(context, connection, found, to)).amount });
  return [{ text, take }];
}

export async function readSteps(ending: Ending, invitationFiles: string[], context: Context): Promise<Step[]> {
  const { league, pepemon, demmortal } = ending.connection.deployment;
  const steps = [
    ...(league ? [...(await withholdingSteps(ending)), ...(await leagueSteps(ending))] : []),
    ...(pepemon ? await undeliveredSteps(ending) : []),
    ...(demmortal ? await proceedsSteps(ending) : []),
  ];
  for (const file of invitationFiles) steps.push(...(await invitationSteps(ending, file, context)));
  return steps;
}
