import { InputError } from "../../../core/engine";
import { type Connection, send, type Sent, toSent } from "../../../core/sdk";
import { oneStepUpgrade, upgradesOneStep } from "../../../earlier/upgrades";
import {
  type CardOdds,
  cardOdds,
  findCard,
  type Guild,
  GUILD_NAMES,
  GUILDS,
  type MortalGuild,
  rarerGuilds,
  simulateDraws,
  upgradeChoices,
  upgradedCard,
} from "../engine";
import { canUpgrade, readLiveDeck, readOwnDemmortalCard, voidExpiredDraw } from "./cards";
import { cardsContract } from "./contracts";
import { readLottery } from "./draws";

/** Enough to tell a guild's odds to a few per cent, in a few seconds. */
const DRAWS_FOR_A_CHOICE = 100_000;

/** The guilds that this deployment lets a card of `guild` go to. */
export async function readUpgradeGuilds(connection: Connection, guild: Guild): Promise<MortalGuild[]> {
  return (await upgradesOneStep(connection)) ? rarerGuilds(guild).slice(0, 1) : rarerGuilds(guild);
}

/** A live card's odds now, and in each guild that it can be upgraded to, best first. It simulates for a few seconds. */
export async function readUpgradeChoices(
  connection: Connection,
  id: number,
): Promise<{ now: CardOdds; choices: CardOdds[] }> {
  const [{ cards }, { rules }] = [await readLiveDeck(connection), await readLottery(connection)];
  const guilds = await readUpgradeGuilds(connection, findCard(cards, id).guild);
  connection.onProgress("Measuring the odds of each guild");
  const options = { rules, draws: DRAWS_FOR_A_CHOICE, seed: "upgrade" };
  return { now: cardOdds(simulateDraws(cards, options), id), choices: upgradeChoices(cards, id, guilds, options) };
}

/** Spends 3 of the card's POTL to move it to a rarer guild: `to`, or else the one with the best odds. */
export async function upgradeDemmortalCard(
  connection: Connection,
  id: number,
  to?: Guild,
): Promise<Sent & { guild: Guild }> {
  const token = await readOwnDemmortalCard(connection, id);
  if (token.card === null) throw new InputError("the cards are not revealed yet");
  const guilds: Guild[] = await readUpgradeGuilds(connection, token.card.guild);
  const hasChoice = to === undefined && guilds.length > 1 && canUpgrade(token);
  const wanted = hasChoice ? (await readUpgradeChoices(connection, id)).choices[0].card.guild : to;
  const { guild } = upgradedCard(token.card, wanted);
  if (!guilds.includes(guild)) {
    throw new InputError(
      `an earlier release deployed these cards, and they go one guild at a time: next is ${GUILD_NAMES[guilds[0]]}`,
    );
  }

  await voidExpiredDraw(connection);
  const call = (await upgradesOneStep(connection))
    ? oneStepUpgrade(connection, id)
    : cardsContract(connection).upgrade.populateTransaction(id, GUILDS.indexOf(guild));
  return { ...toSent(await send(connection, `Upgrading card ${id} to ${GUILD_NAMES[guild]}`, call)), guild };
}
