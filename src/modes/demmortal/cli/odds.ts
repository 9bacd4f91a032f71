import { z } from "zod";
import { type Cli, flag, READS, type Report } from "../../../core/cli/command";
import type { Context, SharedInput } from "../../../core/cli/context";
import { readUserFile } from "../../../core/cli/files";
import { countOf, table } from "../../../core/cli/layout";
import { InputError } from "../../../core/engine";
import { addressSchema, settingsFormat, wholeNumberText } from "../../../core/formats";
import {
  ABILITIES,
  ABILITY_NAMES,
  type CardOdds,
  cardOdds,
  type DeckOdds,
  deckOdds,
  type DemmortalCard,
  type DrawSimulation,
  findCard,
  type Guild,
  GUILD_NAMES,
  GUILDS,
  holdingOdds,
  MAX_SIMULATED_DRAWS,
  type Odds,
  POWERS,
  rarerGuilds,
  RULE_SETS,
  type RuleSet,
  simulatedCollection,
  simulateDraws,
  upgradeChoices,
} from "../engine";
import { guildSizesOf } from "../formats/settings";
import { readLiveDeck, readLottery, readUpgradeGuilds } from "../sdk";
import { cardIdText } from "./shared";
import { showCard } from "./story";

interface SimulatedDeck {
  source: "simulated" | "live";
  rules: RuleSet;
  cards: DemmortalCard[];
  holders: Map<number, string>;
}

const figure = (value: number) => value.toFixed(2);
const withInterval = ({ odds, low, high }: Odds) => `${figure(odds)} (${figure(low)} to ${figure(high)})`;

/** Rounding to whole draws would misstate a large share. */
function meaning(share: number): string {
  if (share > 0.1) return `, or about ${Math.round(100 * share)}% of the prizes`;
  return share > 0 ? `, or one prize in about ${countOf(Math.round(1 / share), "draw")}` : "";
}

async function plannedDeck(file: string, seed: string): Promise<SimulatedDeck> {
  const { demmortal } = await readUserFile(file, settingsFormat);
  if (demmortal === undefined) throw new InputError(`${file} has no settings for demmortal`);
  const cards = simulatedCollection(seed, undefined, guildSizesOf(demmortal));
  return { source: "simulated", rules: demmortal.rules, cards, holders: new Map() };
}

async function loadDeck(context: Context, live: boolean, seed: string): Promise<SimulatedDeck> {
  if (!live) return { source: "simulated", rules: "rulebook", cards: simulatedCollection(seed), holders: new Map() };
  const connection = await context.connect();
  context.progress("Reading the deck");
  return { source: "live", rules: (await readLottery(connection)).rules, ...(await readLiveDeck(connection)) };
}

/** Reports in tenths, so that a log stays short. */
function progressOf(context: Context, work: string): (done: number, total: number) => void {
  return (done, total) => context.progress(`${work}: ${10 * Math.floor((10 * done) / total)}%`);
}

function guildLines({ guilds }: DeckOdds): string[] {
  const rows = GUILDS.map((guild) => {
    const odds = guilds[guild];
    return [
      GUILD_NAMES[guild],
      odds?.cards ?? 0,
      ...(odds ? [odds.odds, odds.low, odds.high].map(figure) : ["", "", ""]),
    ];
  });
  return table(["Guild", "Cards", "Odds", "95% from", "to"], rows);
}

function classLines({ classes }: DeckOdds): string[] {
  const rows = GUILDS.flatMap((guild) =>
    ABILITIES.flatMap((ability) => {
      const found = classes.filter((kind) => kind.guild === guild && kind.ability === ability);
      const cells = POWERS.map((power) => found.find((kind) => kind.power === power)?.odds.toFixed(2) ?? "");
      return found.length > 0 ? [[GUILD_NAMES[guild], ABILITY_NAMES[ability], ...cells]] : [];
    }),
  );
  return table(["Guild", "Ability", ...POWERS.map((power) => `Power ${power}`)], rows);
}

function deckReport(simulation: DrawSimulation, source: SimulatedDeck["source"]): Report {
  const odds = deckOdds(simulation);
  const deck = source === "live" ? "the deployment's live deck" : "a simulated collection";
  return {
    json: { source, ...odds },
    lines: [
      `${countOf(odds.draws, "draw")} of ${deck}: ${countOf(odds.cards, "card")}, ${odds.rules} rules.`,
      "Odds are a card's expected share of a prize times the number of cards, so the average card has 1.",
      "",
      ...guildLines(odds),
      "",
      ...classLines(odds),
      "",
      `A draw lasts ${odds.meanRounds.toFixed(1)} rounds on average, and gives out ${odds.meanPotl.toFixed(1)} POTL.`,
    ],
  };
}

function cardLine(label: string, odds: CardOdds): string {
  const pool = `pooled over ${countOf(odds.cards, "card")} of its kind`;
  return `${label}${showCard(odds.card)}: odds ${withInterval(odds)}${meaning(odds.share)}; ${pool}.`;
}

function cardReport(simulation: DrawSimulation, id: number, guilds: Guild[], context: Context): Report {
  const card = cardOdds(simulation, id);
  if (guilds.length === 0) {
    return { json: { card, afterUpgrade: null, choices: [] }, lines: [cardLine("", card), "It cannot be upgraded."] };
  }
  const { cards, rules, draws, seed } = simulation;
  const onProgress = progressOf(context, "Simulating the upgrades");
  const choices = upgradeChoices(cards, id, guilds, { rules, draws, seed, onProgress });
  return {
    json: { card, afterUpgrade: choices[0], choices },
    lines: [cardLine("", card), ...choices.map((choice) => cardLine("Upgraded to ", choice))],
  };
}

function addressReport(simulation: DrawSimulation, { holders }: SimulatedDeck, address: string): Report {
  const ids = [...holders].filter(([, holder]) => holder === address).map(([id]) => id);
  const odds = holdingOdds(simulation, ids);
  return {
    json: { address: { address, ...odds } },
    lines: [
      `${address} holds ${countOf(ids.length, "card")}: odds ${withInterval(odds)} together${meaning(odds.share)}.`,
    ],
  };
}

export function registerOddsCommand(cli: Cli): void {
  cli.command("lottery odds", {
    summary: "Simulate draws, and give the odds of each guild, a card or an address",
    options: {
      rules: z
        .enum(RULE_SETS)
        .optional()
        .describe("the rule set; unless given, the deployment's or the settings', or else rulebook"),
      draws: wholeNumberText(1, MAX_SIMULATED_DRAWS).prefault("250000").describe("how many draws to simulate"),
      seed: z.string().default("fairdeck").describe("any text; the same text gives the same run"),
      settings: z.string().optional().describe("a settings file, for the odds of its guilds and rules before launch"),
      live: flag("use the deployment's deck, not a simulated collection; --deployment, --rpc and --address imply it"),
      card: cardIdText
        .optional()
        .describe(
          "also this card's odds, now and in each guild that it can be upgraded to; it is a live card if $FAIRDECK_RPC_URL is set",
        ),
      address: addressSchema.optional().describe("also the odds of all of this address's cards"),
    },
    uses: READS,
    async run(input, context) {
      const { draws, seed, card, address, settings } = input;
      const { deployment, rpc } = input as Partial<SharedInput>;
      const namesAChain = input.live || Boolean(deployment ?? rpc ?? address);
      if (settings !== undefined && namesAChain) throw new InputError("give --settings or a live deck, not both");
      const live = namesAChain || Boolean(card && context.env.FAIRDECK_RPC_URL);
      const deck = await (settings === undefined ? loadDeck(context, live, seed) : plannedDeck(settings, seed));
      // A wrong id is refused before the long wait.
      const from = card === undefined ? "god" : findCard(deck.cards, card).guild;
      const guilds =
        deck.source === "live" ? await readUpgradeGuilds(await context.connect(), from) : rarerGuilds(from);

      const onProgress = progressOf(context, "Simulating draws");
      const simulation = simulateDraws(deck.cards, { rules: input.rules ?? deck.rules, draws, seed, onProgress });
      const reports = [
        deckReport(simulation, deck.source),
        ...(card === undefined ? [] : [cardReport(simulation, card, guilds, context)]),
        ...(address === undefined ? [] : [addressReport(simulation, deck, address)]),
      ];
      return {
        json: reports.reduce((all, { json }) => ({ ...all, ...json }), {}),
        lines: reports.flatMap(({ lines }, index) => (index === 0 ? lines : ["", ...lines])),
      };
    },
  });
}
