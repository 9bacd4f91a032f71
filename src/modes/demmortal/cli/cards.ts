import { z } from "zod";
import { type Cli, flag, READS, SENDS, SETTLES } from "../../../core/cli/command";
import { accountArgument, type Context } from "../../../core/cli/context";
import { countOf, table } from "../../../core/cli/layout";
import { addressSchema } from "../../../core/formats";
import { type Connection, showEther } from "../../../core/sdk";
import {
  ABILITY_NAMES,
  type CardOdds,
  type Guild,
  GUILD_NAMES,
  rarerGuilds,
  UPGRADE_POTL,
  upgradedCard,
} from "../engine";
import {
  burnDemmortalCard,
  canUpgrade,
  type DemmortalToken,
  readBaseDeckPlaces,
  readDemmortalCard,
  readDemmortalCardsOf,
  readOwnDemmortalCard,
  readPrizes,
  readUpgradeChoices,
  transferDemmortalCard,
  upgradeDemmortalCard,
} from "../sdk";
import { unclaimedTotal } from "./prizes";
import { cardIdText, etherReport } from "./shared";
import { showCard } from "./story";

const idArgument = cardIdText.describe("the card's id");

function nameOfToken({ id, card }: DemmortalToken): string {
  return card ? showCard(card) : `card #${id}, not revealed yet`;
}

function cardRow(token: DemmortalToken): (string | number)[] {
  const { id, card, potl } = token;
  const traits =
    card && card.guild !== "god" ? [ABILITY_NAMES[card.ability], card.power, card.c, card.m] : ["", "", "", ""];
  return [id, card ? GUILD_NAMES[card.guild] : "not revealed", ...traits, potl, canUpgrade(token) ? "can upgrade" : ""];
}

function cardLines(token: DemmortalToken, [place, illusionPlace]: (number | undefined)[]): string[] {
  const { id, card, holder, potl } = token;
  const numbers = card && card.guild !== "god" ? `, C# ${card.c}, M# ${card.m}` : "";
  const illusion = illusionPlace ? `, and its illusion at ${illusionPlace}` : "";
  return [
    card ? `${showCard(card)}${numbers}.` : `Card #${id} is not revealed yet.`,
    holder ? `Held by ${holder}, with ${potl} POTL.` : "It is burned.",
    ...(place ? [`It is at place ${place} of the base deck${illusion}.`] : []),
  ];
}

const oddsRow = (label: string, { card, odds, low, high }: CardOdds) => [
  label,
  GUILD_NAMES[card.guild],
  odds.toFixed(2),
  `${low.toFixed(2)} to ${high.toFixed(2)}`,
];

/**
 * Shows each guild's odds, and returns the guild to upgrade to. If that lowers the odds it asks first, and returns
 * undefined on a no.
 */
async function chooseGuild(connection: Connection, id: number, to: Guild | undefined, context: Context) {
  const { now, choices } = await readUpgradeChoices(connection, id);
  context.warn(
    ...table(
      ["", "Guild", "Odds", "95% interval"],
      [oddsRow("Now", now), ...choices.map((choice, i) => oddsRow(i === 0 ? "Best" : "", choice))],
    ),
  );
  const chosen = choices.find(({ card }) => card.guild === to) ?? choices[0];
  const guild = to ?? chosen.card.guild;
  const lowersOdds = chosen.card.guild === guild && chosen.high < now.low;
  const question = `As a ${GUILD_NAMES[guild]}, card #${id} has lower odds than now. Upgrade it anyway?`;
  return !lowersOdds || (await context.agrees(question)) ? guild : undefined;
}

export function registerCardCommands(cli: Cli): void {
  cli.command("lottery cards", {
    summary: "List a holder's cards, with their POTL and unclaimed prizes",
    args: { address: accountArgument },
    uses: SENDS,
    async run({ address }, context) {
      const holder = await context.addressOr(address);
      const connection = await context.connect();
      const cards = await readDemmortalCardsOf(connection, holder);
      const unclaimed = unclaimedTotal(await readPrizes(connection, holder));
      return etherReport({ holder, cards, unclaimed }, [
        `${holder} holds ${countOf(cards.length, "card")}, and has ${showEther(unclaimed)} of prizes to claim.`,
        ...(cards.length > 0
          ? table(["Id", "Guild", "Ability", "Power", "C#", "M#", "POTL", ""], cards.map(cardRow))
          : []),
      ]);
    },
  });

  cli.command("lottery card", {
    summary: "Show one card, its holder and its places in the base deck",
    args: { id: idArgument },
    uses: READS,
    async run({ id }, context) {
      const connection = await context.connect();
      const token = await readDemmortalCard(connection, id);
      const places = token.card && token.holder ? await readBaseDeckPlaces(connection, id) : [];
      return etherReport({ ...token, places }, cardLines(token, places));
    },
  });

  cli.command("lottery upgrade", {
    summary: `Spend ${UPGRADE_POTL} of a card's POTL to move it to a rarer guild, and show each guild's odds`,
    args: { id: idArgument },
    options: {
      to: z.enum(rarerGuilds("plain")).optional().describe("the guild; if left out, the one with the best odds"),
      yes: flag("do not ask, even if the upgrade lowers the card's odds"),
    },
    uses: SETTLES,
    async run({ id, to }, context) {
      const connection = await context.connectToSend();
      const token = await readOwnDemmortalCard(connection, id);
      // What the contract would refuse is refused before the wait for the odds.
      const isPossible = canUpgrade(token) && token.card !== null && upgradedCard(token.card, to);
      const guild = isPossible ? await chooseGuild(connection, id, to, context) : to;
      if (isPossible && guild === undefined) return { json: { id, upgraded: false }, lines: ["Nothing was upgraded."] };
      const upgrade = await upgradeDemmortalCard(connection, id, guild);
      return etherReport({ id, upgraded: true, ...upgrade }, [
        `Card #${id} is now of the guild ${GUILD_NAMES[upgrade.guild]}.`,
      ]);
    },
  });

  cli.command("lottery burn", {
    summary: "Destroy a card and its POTL for good; it asks first",
    args: { id: idArgument },
    options: { yes: flag("do not ask") },
    uses: SETTLES,
    async run({ id }, context) {
      const connection = await context.connectToSend();
      const token = await readOwnDemmortalCard(connection, id);
      const question = `Burn ${nameOfToken(token)}, with its ${token.potl} POTL? You get nothing, and it cannot be undone.`;
      if (!(await context.agrees(question))) return { json: { id, burned: false }, lines: ["Nothing was burned."] };
      return etherReport({ id, burned: true, ...(await burnDemmortalCard(connection, id)) }, [
        `Card #${id} is burned.`,
      ]);
    },
  });

  cli.command("lottery transfer", {
    summary: "Send a card, with its POTL, to another address",
    args: { id: idArgument, to: addressSchema.describe("the receiver") },
    uses: SENDS,
    async run({ id, to }, context) {
      const sent = await transferDemmortalCard(await context.connectToSend(), id, to);
      return etherReport({ id, to, ...sent }, [`Card #${id} is now held by ${to}.`]);
    },
  });
}
