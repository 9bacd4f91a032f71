import { ZeroHash } from "ethers";
import type { DrawEvidence, SeasonEvidence } from "../../formats";
import { addressesOf, type Connection } from "../connection";
import { CannotCheckError } from "../errors";
import { type Collector, requireWiring } from "../verify";
import { type DemmortalToken, readDeckChanges, readTokens } from "./cards";
import { type DrawRecord, readDraw, readDraws, readLottery } from "./draws";
import { readDemmortalCollection } from "./sale";

const SEEDS_PER_REPORT = 25;

function decidingContracts(connection: Connection): Record<string, string> {
  const { cards, lottery } = addressesOf(connection, "demmortal");
  return { DemmortalCards: cards, Lottery: lottery };
}

/** What every Demmortal proof starts from. */
async function readGame(chain: Connection) {
  const { cards, lottery } = addressesOf(chain, "demmortal");
  const collection = await readDemmortalCollection(chain);
  const state = await readLottery(chain);
  requireWiring("the cards' lottery", collection.lottery, lottery);
  requireWiring("the lottery's collection", state.cards, cards);
  requireWiring("the cards' source of chance", collection.entropy, chain.deployment.entropy.address);
  requireWiring("the lottery's source of chance", state.entropy, chain.deployment.entropy.address);
  const { phase, revealTicket, minted } = collection;
  if (phase !== "revealed" || revealTicket === null) throw new CannotCheckError("the cards are not revealed yet");
  const settings = { contracts: { cards, lottery }, rules: state.rules, dailyPrizeBps: state.dailyPrizeBps, minted };
  return { settings, revealTicket, collection, state };
}

function toRecordedDraw(draw: DrawRecord): DrawEvidence["draw"] {
  const { id, status, period, weekly, ticket, commitBlock, deckSize, changeCount, result } = draw;
  const amounts = { treasury: String(draw.treasury), prize: String(draw.prize) };
  const shares = draw.shares.map((share) => ({ ...share, amount: String(share.amount) }));
  return { id, status, period, weekly, ticket, commitBlock, deckSize, changeCount, ...amounts, result, shares };
}

function toRecordedCard({ id, card, holder, potl }: DemmortalToken): SeasonEvidence["cards"][number] {
  if (card === null) throw new CannotCheckError(`card ${id} is not revealed`);
  return { ...card, potl, burned: holder === null };
}

export function drawCollector(connection: Connection, id: number): Collector<DrawEvidence> {
  return {
    contracts: decidingContracts(connection),
    async collect(chain, seedOf) {
      const { settings, revealTicket } = await readGame(chain);
      const draw = await readDraw(chain, id);
      if (draw.id !== id) throw new CannotCheckError(`the answer for draw ${id} is draw ${draw.id}`);
      if (draw.status === "pending") throw new CannotCheckError(`draw ${id} is not settled yet`);
      if (draw.status === "void")
        throw new CannotCheckError(`draw ${id} is void: nobody settled it, so it has no result`);
      const changes = await readDeckChanges(chain, draw.changeCount);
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
      const records = await readDraws(chain);
      const changes = await readDeckChanges(chain, collection.changeCount);
      const cards = (await readTokens(chain, collection.minted)).map(toRecordedCard);
      if (records.length !== state.drawCount || changes.length !== collection.changeCount) {
        throw new CannotCheckError("the RPC's answers leave out draws, burns or upgrades");
      }

      const reveal = await seedOf(revealTicket);
      const draws: SeasonEvidence["draws"] = [];
      for (const draw of records) {
        if (draw.id % SEEDS_PER_REPORT === 0) chain.onProgress(`Reading seed ${draw.id} of ${records.length}`);
        const seed = draw.status === "settled" ? await seedOf(draw.ticket, draw.seed ?? ZeroHash) : null;
        draws.push({ draw: toRecordedDraw(draw), seed });
      }
      const totals = { deckSize: collection.deckSize, reserved: String(state.reserved) };
      return { ...settings, reveal, changes, draws, cards, ...totals };
    },
  };
}
