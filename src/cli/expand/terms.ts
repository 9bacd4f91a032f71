// What the owner is shown before an expansion is added.
import type { Context } from "../../core/cli/context";
import { type Connection, countOf, doubtTime, listOf, readHeader, showWhen, type Terms } from "../../core/sdk";
import { describeSeason } from "../../modes/league/cli/owner";
import { describeKit } from "../../modes/pepemon/cli/kit-terms";
import { reportBalance } from "../../modes/pepemon/cli/lab";
import { percent } from "../../modes/pepemon/cli/rates";
import { designText, findNamed, resolveDeckList } from "../../modes/pepemon/engine";
import type { Expansion } from "../../modes/pepemon/formats/expansion";
import { WITHHELD } from "../../modes/pepemon/formats/withheld";
import { isLegalKit, showSales } from "../../modes/pepemon/sdk";
import { describePack } from "../../modes/shop/cli/owner";
import type { ExpansionPlan } from "./plan";

/** A starter that wins more than this leaves players little choice. */
const MOST_FAIR_WIN_RATE = 0.7;

/** Plays the decks that players will start with against each other: those on loan, or the starters if no season is added. */
export function describeBalance(
  { starters }: Expansion,
  { format, newDesigns, newSeason }: ExpansionPlan,
  options: { battles: number; seed: string },
  context: Context,
) {
  const house = newSeason?.house ?? [];
  const lent = house.filter(({ onLoan }) => onLoan);
  const decks = newSeason ? (lent.length > 1 ? lent : house).map(({ name, deck }) => ({ name, ...deck })) : starters;
  if (decks.length < 2) return { json: null, terms: ["There are too few decks for a balance report."], doubts: [] };

  const { json, lines } = reportBalance(decks, format.designs, options, context);
  const played = decks.flatMap(({ pepemon, cards }) => [{ name: pepemon }, ...cards]);
  const untried = newDesigns.map(({ name }) => name).filter((name) => !findNamed(played, name));
  return {
    json,
    terms: [
      `The balance of ${format.name}:`,
      ...lines,
      ...(untried.length > 0 ? [`None of these decks holds ${listOf(untried)}, so the report leaves that out.`] : []),
    ],
    doubts: json.decks
      .filter(({ name, winRate }) => winRate > MOST_FAIR_WIN_RATE && findNamed(starters, name))
      .map(({ name, winRate }) => `${name} wins ${percent(winRate)} of its battles.`),
  };
}

async function describeAdditions(connection: Connection, plan: ExpansionPlan): Promise<string[]> {
  const { format, newDesigns, catalogue } = plan;
  const terms = newDesigns.map((design) => `  ${design.name}, ${design.rarity}: ${designText(design)}`);
  if (terms.length > 0) terms.unshift("These designs are added for good:");
  if (format.id === undefined)
    terms.push(
      `The format ${format.name} allows ${countOf(format.designs.length, "design")}. It can never be changed.`,
    );
  if (plan.needsPack) terms.push((await describePack(connection, format)).term);
  for (const kit of plan.newKits) terms.push(await describeKit(connection, kit.name, resolveDeckList(kit, catalogue)));
  if (plan.withheld.length > 0) terms.push(`This brings back ${showSales(plan.withheld)}, which had been withheld.`);
  return terms;
}

function describeOutdatedKits({ kits, format }: ExpansionPlan): string[] {
  return kits
    .filter((kit) => kit.saleStart !== WITHHELD && !isLegalKit(kit, format))
    .map(({ name }) => `The ${name} kit stays on sale, and is not legal in ${format.name}.`);
}

export async function describeExpansion(connection: Connection, plan: ExpansionPlan): Promise<Terms> {
  const { format, season, newSeason } = plan;
  const terms = [...(await describeAdditions(connection, plan)), ...describeOutdatedKits(plan)];
  const start = season?.start ?? newSeason?.terms.start;
  if (start === undefined) return { terms: [...terms, "There is no league, so the sale begins at once."], doubts: [] };

  const { timestamp } = await readHeader(connection, "latest");
  if (newSeason) terms.push(...(await describeSeason(connection, newSeason.terms, format)));
  if (season) terms.push(`Season ${season.id} plays ${format.name}, and stays as it is.`);
  terms.push(`The cards become legal at ${showWhen(start, timestamp)}. The new pack and kits go on sale then.`);
  if (newSeason === undefined) return { terms, doubts: [] };
  const early =
    plan.needsPack || plan.withheld.some(({ kind }) => kind === "pack")
      ? []
      : [`The ${format.name} pack is in the shop already. It and its kits keep their own dates.`];
  return { terms, doubts: [...doubtTime("The season starts", start, timestamp), ...early] };
}
