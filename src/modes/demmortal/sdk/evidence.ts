import { ZeroHash } from "ethers";
import {
  addressesOf,
  CannotCheckError,
  chanceOf,
  type Collector,
  type Connection,
  requireAll,
  requireAskedFor,
  requireWiring,
} from "../../../core/sdk";
import { GUILD_SIZES, GUILDS } from "../engine";
import type { DrawEvidence, SeasonEvidence } from "../formats/evidence";
import { type DemmortalToken, readDeckChanges, readTokens } from "./cards";
import { type DrawRecord, readDraw, readDraws, readLottery } from "./draws";
import { readDemmortalEdition } from "./edition";
import { readDemmortalCollection } from "./sale";

const SEEDS_PER_REPORT = 25;
const CHANGES = "burns and upgrades";

export function decidingContracts(connection: Connection): Record<string, string> {
  const { cards, lottery } = addressesOf(connection, "demmortal");
  return { DemmortalCards: cards, Lottery: lottery };
}

/** What every Demmortal proof starts from. */
export async function readGame(chain: Connection) {
  const { cards, lottery } = addressesOf(chain, "demmortal");
  const collection = await readDemmortalCollection(chain);
  const state = await readLottery(chain);
  requireWiring("the cards' lottery", collection.lottery, lottery);
  requireWiring("the lottery's collection", state.cards, cards);
  requireWiring("the cards' source of chance", collection.entropy, chain.deployment.entropy.address);
  requireWiring("the lottery's source of chance", state.entropy, chain.deployment.entropy.address);
  const { phase, revealTicket, minted } = collection;
  if (phase !== "revealed" || revealTicket === null)
    throw new CannotCheckError(
      "the cards are not revealed yet; until then, `fairdeck verify deployment` checks the contracts and the terms",
    );
  const settings = { contracts: { cards, lottery }, rules: state.rules, dailyPrizeBps: state.dailyPrizeBps, minted };
  const { guilds } = await readDemmortalEdition(chain);
  // The default guilds are left out, so that such a proof has the same evidence as those of earlier releases.
  const isOriginal = GUILDS.every((guild) => guilds[guild] === GUILD_SIZES[guild]);
  return { settings: isOriginal ? settings : { ...settings, guilds }, revealTicket, collection, state };
}

export function toRecordedDraw(draw: DrawRecord): DrawEvidence["draw"] {
  const { id, status, period, weekly, ticket, commitBlock, deckSize, changeCount, result } = draw;
  const amounts = { treasury: String(draw.treasury), prize: String(draw.prize) };
  const shares = draw.shares.map((share) => ({ ...share, amount: String(share.amount) }));
  return { id, status, period, weekly, ticket, commitBlock, deckSize, changeCount, ...amounts, result, shares };
}

function toRecordedCard({ id, card, holder, potl }: DemmortalToken): SeasonEvidence["cards"][number] {
  if (card === null) throw new CannotCheckError(`card ${id} is not revealed`);
  return { ...card, potl, burned: holder === null };
}

/**
 * Whether a draw's proof includes its seed. For a void draw, a stored block hash is evidence against it, since an
 * expired hash can never be stored. A late beacon can be, and proves nothing.
 */
function includesSeed({ deployment }: Connection, { status, seed }: DrawRecord): boolean {
  return status === "settled" || (status === "void" && seed !== null && chanceOf(deployment).blockLife !== undefined);
}

export function drawCollector(connection: Connection, id: number): Collector<DrawEvidence> {
  return {
    contracts: decidingContracts(connection),
    async collect(chain, seedOf) {
      const { settings, revealTicket } = await readGame(chain);
      const draw = await readDraw(chain, id);
      requireAskedFor("draw", id, draw);
      if (draw.status === "pending") throw new CannotCheckError(`draw ${id} is not settled yet`);
      if (draw.status === "void")
        throw new CannotCheckError(
          `draw ${id} is void: it has no result to replay, and verifyVoidDraw checks the rest`,
        );
      const changes = requireAll(CHANGES, draw.changeCount, await readDeckChanges(chain, draw.changeCount));
      const reveal = await seedOf(revealTicket);
      const seed = await seedOf(draw.ticket, draw.seed ?? ZeroHash);
      return { ...settings, reveal, changes, draw: toRecordedDraw(draw), seed };
    },
  };
}

export function seasonCollector(connection: Connection): Collector<SeasonEvidence> {
  return {
    contracts: decidingContracts(connection),
    async collect(chain, seedOf) {
      const { settings, revealTicket, collection, state } = await readGame(chain);
      const { changeCount, minted } = collection;
      const records = requireAll("draws", state.drawCount, await readDraws(chain));
      const changes = requireAll(CHANGES, changeCount, await readDeckChanges(chain, changeCount));
      const cards = requireAll("cards", minted, await readTokens(chain, minted)).map(toRecordedCard);

      const reveal = await seedOf(revealTicket);
      const draws: SeasonEvidence["draws"] = [];
      for (const draw of records) {
        if (draw.id % SEEDS_PER_REPORT === 0) chain.onProgress(`Reading seed ${draw.id} of ${records.length}`);
        const seed = includesSeed(chain, draw) ? await seedOf(draw.ticket, draw.seed ?? ZeroHash) : null;
        draws.push({ draw: toRecordedDraw(draw), seed });
      }
      const totals = { deckSize: collection.deckSize, reserved: String(state.reserved) };
      return { ...settings, reveal, changes, draws, cards, ...totals };
    },
  };
}
