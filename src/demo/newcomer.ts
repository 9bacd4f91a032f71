import { listOf, showNumber } from "../core/cli/layout";
import { type Connection, readHeader, type Verdict } from "../core/sdk";
import { battleStory } from "../modes/arena/cli/battles";
import {
  type BattleReplay,
  acceptChallenge,
  makeChallenge,
  readBattle,
  readChallenge,
  settleBattle,
  verifyBattle,
} from "../modes/arena/sdk";
import { storySides, tellBattle } from "../modes/pepemon/cli/story";
import { FIRST_SET, type StarterDeck } from "../modes/pepemon/engine";
import { createDeck, readEconomyTokens, takeFromFaucet } from "../modes/pepemon/sdk";
import { packStory } from "../modes/shop/cli/verify";
import {
  buyKit,
  buyPacks,
  harvestCoins,
  openPacks,
  type PackEvidence,
  type PackReplay,
  stakePpdex,
  verifyPack,
} from "../modes/shop/sdk";
import { abridge } from "./narrator";
import type { Act, Stage } from "./stage";

const FARMING_SECONDS = 10;

/** From an empty wallet to a registered starter deck. */
async function equip(player: Connection, starter: StarterDeck) {
  const { amount } = await takeFromFaucet(player);
  const { paid, cardIds } = await buyKit(player, starter.name);
  const { deckId } = await createDeck(player, starter.name, starter);
  return { amount, paid, cardCount: cardIds.length, deckId };
}

function tellPack({ proof, replay }: Verdict<PackEvidence, PackReplay>): string {
  return `It holds ${listOf(replay.designIds.map((designId) => proof.evidence.catalogue[designId - 1].name))}.`;
}

/** Who meets whom, the last strike and the result. */
function tellBriefly({ decks, trace }: BattleReplay): string[] {
  const story = trace === null ? [] : tellBattle(storySides(decks), trace, { brief: true });
  const [meeting, , ...turns] = story.filter((line) => line !== "");
  return [meeting, ...abridge(turns, 0, 2)];
}

/** A new player's path: faucet, starter kit, farm, pack, deck and a friendly battle. */
export async function playNewcomer(stage: Stage): Promise<Act> {
  const { verbose, announce, step, amount, verdict } = stage.narrator;
  const [newcomer, rival, keeper] = [stage.as("newcomer"), stage.as("rival"), stage.as("keeper")];
  const [ownStarter, rivalStarter] = FIRST_SET.starters;
  const { ppdex, coin } = await readEconomyTokens(stage.reader);

  announce("Playing Pepemon: the arena, the league and a tournament");
  const kit = await equip(newcomer, ownStarter);
  const rivalKit = await equip(rival, rivalStarter);

  step("Farming, and opening a pack");
  const staked = await stakePpdex(newcomer, kit.amount / 10n);
  await stage.skipTo((await readHeader(stage.reader, "latest")).timestamp + FARMING_SECONDS);
  const harvested = await harvestCoins(newcomer);
  const { packIds, ticket, paid } = await buyPacks(newcomer, 1);
  await stage.passTicket(ticket);
  await openPacks(keeper, packIds);
  const pack = await verifyPack(stage.reader, packIds[0]);

  step("Playing a friendly battle");
  const { challengeId } = await makeChallenge(newcomer, {
    opponent: stage.wallet("rival").address,
    deckId: kit.deckId,
  });
  const { battleId } = await acceptChallenge(rival, await readChallenge(rival, challengeId), rivalKit.deckId);
  await stage.passTicket((await readBattle(stage.reader, battleId)).ticket);
  const { transaction } = await settleBattle(keeper, battleId);
  const battle = await verifyBattle(stage.reader, battleId);

  return {
    lines: [
      "PEPEMON: DEGEN BATTLEGROUND",
      `A newcomer takes ${amount(kit.amount, ppdex)} from the faucet, and buys the ${kit.cardCount} cards of ${ownStarter.name} for ${amount(kit.paid, ppdex)}.`,
      `They stake ${amount(staked.amount, ppdex)}, harvest ${amount(harvested.amount, coin)}, and buy a pack for ${amount(paid, ppdex)}.`,
      ...(verbose ? ["", ...packStory(pack)] : [tellPack(pack)]),
      ...verdict(pack),
      ...(verbose ? [""] : []),
      `They register the deck, challenge a rival and go offline. The rival accepts with ${rivalStarter.name}.`,
      ...(verbose ? battleStory(battle) : tellBriefly(battle.replay)),
      ...verdict(battle),
      `The whole battle took ${showNumber(Number(transaction?.gasUsed))} gas.`,
    ],
    checks: [
      { name: `pack-${packIds[0]}`, verification: pack },
      { name: `battle-${battleId}`, verification: battle },
    ],
  };
}
