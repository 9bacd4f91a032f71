import { FIRST_SET, type StarterDeck } from "../../engine";
import * as sdk from "../../sdk";
import { showAmount } from "../economy/amounts";
import { packStory } from "../economy/verify";
import { battleStory } from "../pepemon/battles";
import { type Act, type Stage, verifiedLine } from "./stage";

const FARMING_SECONDS = 10;

/** From an empty wallet to a registered starter deck. */
async function equip(player: sdk.Connection, starter: StarterDeck) {
  const { amount } = await sdk.takeFromFaucet(player);
  const { paid, cardIds } = await sdk.buyKit(player, starter.name);
  const { deckId } = await sdk.createDeck(player, starter.name, starter);
  return { amount, paid, cardCount: cardIds.length, deckId };
}

/** A new player's path: faucet, starter kit, farm, pack, deck and a ranked battle. */
export async function playNewcomer(stage: Stage, progress: (step: string) => void): Promise<Act> {
  const [newcomer, rival, keeper] = [stage.as("newcomer"), stage.as("rival"), stage.as("keeper")];
  const [ownStarter, rivalStarter] = FIRST_SET.starters;
  const { ppdex, coin } = await sdk.readEconomyTokens(stage.reader);

  progress("Equipping two players");
  const kit = await equip(newcomer, ownStarter);
  const rivalKit = await equip(rival, rivalStarter);

  progress("Farming, and opening a pack");
  const staked = await sdk.stakePpdex(newcomer, kit.amount / 10n);
  await stage.skipTo((await sdk.readHeader(stage.reader, "latest")).timestamp + FARMING_SECONDS);
  const harvested = await sdk.harvestCoins(newcomer);
  const { packIds, ticket, paid } = await sdk.buyPacks(newcomer, 1);
  await stage.passTicket(ticket);
  await sdk.openPacks(keeper, packIds);
  const pack = await sdk.verifyPack(stage.reader, packIds[0]);

  progress("Playing a ranked battle");
  await sdk.joinQueue(newcomer, kit.deckId);
  const battleId = Number((await sdk.joinQueue(rival, rivalKit.deckId)).battleId);
  await stage.passTicket((await sdk.readBattle(stage.reader, battleId)).ticket);
  const { transaction } = await sdk.settleBattle(keeper, battleId);
  const battle = await sdk.verifyBattle(stage.reader, battleId);
  const { rating } = await sdk.readLadderRecord(stage.reader, stage.wallet("newcomer").address);

  return {
    lines: [
      "PEPEMON: DEGEN BATTLEGROUND",
      `A newcomer takes ${showAmount(kit.amount, ppdex)} from the faucet, and buys the ${kit.cardCount} cards of ${ownStarter.name} for ${showAmount(kit.paid, ppdex)}.`,
      `They stake ${showAmount(staked.amount, ppdex)}, harvest ${showAmount(harvested.amount, coin)}, and buy a pack for ${showAmount(paid, ppdex)}.`,
      "",
      ...packStory(pack),
      verifiedLine(pack),
      "",
      `They register the deck, join the ranked queue and go offline. A rival joins with ${rivalStarter.name}.`,
      ...battleStory(battle),
      verifiedLine(battle),
      `The whole battle took ${transaction?.gasUsed.toLocaleString("en-US")} gas. The newcomer comes back to a rating of ${rating}.`,
    ],
    checks: [
      { name: `pack-${packIds[0]}`, verification: pack },
      { name: `battle-${battleId}`, verification: battle },
    ],
  };
}
