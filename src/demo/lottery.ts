import { countOf, showNumber, table } from "../core/cli/layout";
import { showCard, showIds, tellDraw } from "../modes/demmortal/cli/story";
import { drawExtras, seasonExtras } from "../modes/demmortal/cli/verify";
import { COLLECTION_SIZE, GUILD_NAMES, GUILDS, UPGRADE_POTL, type Walk } from "../modes/demmortal/engine";
import {
  canUpgrade,
  commitDraw,
  commitReveal,
  completeReveal,
  type DrawRecord,
  mintDemmortalCards,
  openCraftDrop,
  pushPrizes,
  readDemmortalCards,
  readDemmortalCollection,
  readDraw,
  readLiveDeck,
  readLottery,
  settleDraw,
  upgradeDemmortalCard,
  verifyDraw,
  verifySeason,
} from "../modes/demmortal/sdk";
import { abridge } from "./narrator";
import type { Act, Role, Stage } from "./stage";

const BUYERS: [Role, number][] = [
  ["visitor", 77],
  ["holderA", 3000],
  ["holderB", 2500],
  ["holderC", 2200],
];
const SMALL_DECK = 12;
const MAX_SMALL_DRAWS = 60;

async function sellAndReveal(stage: Stage, buyers: [Role, number][]): Promise<void> {
  const { maxPerMint, deadline } = await readDemmortalCollection(stage.reader);
  let minted = 0;
  for (const [role, wanted] of buyers) {
    for (let left = wanted; left > 0; left -= maxPerMint) {
      minted += (await mintDemmortalCards(stage.as(role), Math.min(left, maxPerMint))).ids.length;
      stage.narrator.step(`Minted ${countOf(minted, "card")}`);
    }
  }
  if (minted < COLLECTION_SIZE) await stage.skipTo(deadline);
  stage.narrator.step("Revealing the cards");
  await stage.passTicket((await commitReveal(stage.as("keeper"))).ticket);
  await completeReveal(stage.as("keeper"));
}

async function playNextDraw(stage: Stage): Promise<DrawRecord & { gasUsed: number }> {
  const { next } = await readLottery(stage.reader);
  stage.narrator.step(`Playing draw ${next.id}`);
  await stage.skipTo(next.dueTime);
  const { id, ticket } = await commitDraw(stage.as("keeper"));
  await stage.passTicket(ticket);
  const { gasUsed } = await settleDraw(stage.as("keeper"), id);
  return { ...(await readDraw(stage.reader, id)), gasUsed };
}

async function tellReveal({ reader }: Stage): Promise<string[]> {
  const { cards } = await readLiveDeck(reader);
  const counts = GUILDS.map((guild) => `${cards.filter((card) => card.guild === guild).length} ${GUILD_NAMES[guild]}`);
  return [`${countOf(cards.length, "card")} are minted blind, and then revealed: ${counts.join(", ")}.`];
}

/** The draw's first round, its last, and how it ends. It takes seven lines at most. */
function tellBriefly(id: number, walk: Walk): string[] {
  const [opening, ...rest] = tellDraw(walk);
  const [rounds, ending] = [rest.slice(0, walk.rounds.length), rest.slice(walk.rounds.length, -1)];
  return [`Draw ${id}. ${opening}`, ...abridge(rounds, 1, 1), ...ending];
}

/** Sells the whole collection, and plays the draws of its first week. */
export async function playWeek(stage: Stage): Promise<Act> {
  const { narrator } = stage;
  narrator.announce("Selling 7,777 cards, and playing a week of draws");
  await sellAndReveal(stage, BUYERS);
  const reveal = await tellReveal(stage);
  const draws = [await playNextDraw(stage)];
  while (!draws[draws.length - 1].weekly) draws.push(await playNextDraw(stage));

  narrator.step("Verifying the draws");
  const verified = [];
  for (const { id } of draws) verified.push(await verifyDraw(stage.reader, id));
  const weekly = verified[verified.length - 1];
  const paid = await pushPrizes(stage.as("keeper"), weekly.proof.evidence.draw.shares[0].holder);
  await openCraftDrop(stage.as("operator"), "First Embers");
  const season = await verifySeason(stage.reader);

  const rows = verified.map(({ replay: { walk }, status }, i) => {
    const { id, weekly: isWeekly, prize, gasUsed } = draws[i];
    const ending = walk.robbed ? `${walk.ending}, robbed` : walk.ending;
    return [
      id,
      isWeekly ? "weekly" : "daily",
      walk.rounds.length,
      ending,
      showIds(walk.winners),
      narrator.amount(prize),
      showNumber(gasUsed),
      status,
    ];
  });
  return {
    lines: [
      "DEMMORTAL TREASURE",
      ...reveal,
      "",
      ...table(["Draw", "Kind", "Rounds", "Ending", "Winner", "Prize", "Gas", "Replay"], rows),
      "",
      ...(narrator.verbose ? drawExtras(weekly).story : tellBriefly(weekly.proof.evidence.draw.id, weekly.replay.walk)),
      ...narrator.verdict(weekly),
      `Anyone can push prizes: ${narrator.verbose ? paid.to : "its holder"} gets ${narrator.amount(paid.amount)}, all that they won this week.`,
      ...(narrator.verbose ? seasonExtras(season).story : []),
      ...narrator.verdict(season),
    ],
    checks: [
      ...verified.map((verification, i) => ({ name: `draw-${draws[i].id}`, verification })),
      { name: "season", verification: season },
    ],
  };
}

/** A card of the whole collection earns about one POTL a year, so an upgrade is shown on a small deck. */
export async function playSmallDeck(stage: Stage): Promise<Act> {
  await sellAndReveal(stage, [["holderA", SMALL_DECK]]);
  const lines = [
    `A card that is played and loses earns a POTL. In a second collection of ${SMALL_DECK}, they come quickly.`,
  ];
  for (let draws = 1; draws <= MAX_SMALL_DRAWS; draws++) {
    await playNextDraw(stage);
    const token = (await readDemmortalCards(stage.reader)).find(canUpgrade);
    if (!token?.card) continue;
    const { guild } = await upgradeDemmortalCard(stage.as("holderA"), token.id);
    lines.push(
      `After ${draws} draws, ${showCard(token.card)}, spends ${UPGRADE_POTL} POTL and joins the ${GUILD_NAMES[guild]} guild.`,
    );
    await playNextDraw(stage);
    break;
  }
  const season = await verifySeason(stage.reader);
  const { verbose, verdict } = stage.narrator;
  return {
    lines: [...lines, ...(verbose ? [seasonExtras(season).story[0]] : []), ...verdict(season)],
    checks: [{ name: "small-season", verification: season }],
  };
}
