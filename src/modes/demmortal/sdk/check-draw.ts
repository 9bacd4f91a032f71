import { openStream, type Words } from "../../../core/engine";
import type { SeedEvidence } from "../../../core/formats";
import { chanceSource, type Checker, checkSeed, compareFields, type Difference, type Origin } from "../../../core/sdk";
import {
  baseDeck,
  type CardLedger,
  type DeckChange,
  type DemmortalCard,
  drawPrize,
  type DrawWithDeck,
  enterChange,
  isWeeklyPeriod,
  liveCardsOf,
  MAX_POTL,
  openLedger,
  outcomeOfWalk,
  playDrawWithDeck,
  revealCards,
  sharePrize,
  type Walk,
} from "../engine";
import { type DrawEvidence, drawEvidenceSchema } from "../formats/evidence";

type Game = Omit<DrawEvidence, "draw" | "seed">;
type RecordedDraw = DrawEvidence["draw"];

export const HOLDER_IS_TRUSTED = "Who held a winning card when its draw was committed is taken from the contract.";
export const TREASURY_IS_TRUSTED = "The treasury that a prize is a share of is taken from the contract.";
export const TICKETS_ARE_TRUSTED =
  "The block or round that the reveal and a draw were committed to, and a draw's period, are taken from the contract.";

export function replayReveal(game: Game, origin: Origin): { cards: DemmortalCard[]; differences: Difference[] } {
  const { seed, differences } = checkSeed("reveal", game.reveal);
  return {
    cards: revealCards({ ...origin, contract: game.contracts.cards, seed }, game.minted, game.guilds),
    differences,
  };
}

/** Applies burns and upgrades, and lists those that the rules forbid. `earlier` is how many came before these. */
export function applyChanges(ledger: CardLedger, changes: readonly DeckChange[], earlier: number): Difference[] {
  return changes.flatMap((change, index) => {
    const fault = enterChange(ledger, change);
    const where = `change ${earlier + index + 1}: ${change.kind} of card ${change.id}`;
    return fault === undefined ? [] : [{ where, recorded: "done", replayed: `refused: ${fault}` }];
  });
}

/** A draw's random stream, and whether its seed is the one that the draw committed to in advance. */
export function openDrawStream(
  game: Game,
  origin: Origin,
  draw: RecordedDraw,
  evidence: SeedEvidence,
): { words: Words; differences: Difference[] } {
  const subject = `draw ${draw.id}`;
  const { seed, differences } = checkSeed(subject, evidence);
  differences.push(...compareFields(subject, draw, { ticket: evidence.ticket }));
  if (chanceSource(evidence.source).blockLife !== undefined && draw.ticket <= draw.commitBlock) {
    differences.push({
      where: `${subject}: ticket`,
      recorded: draw.ticket,
      replayed: `after block ${draw.commitBlock}`,
    });
  }
  return { words: openStream("draw", { ...origin, contract: game.contracts.lottery, id: draw.id, seed }), differences };
}

/** Compares a draw's record with the rules, and with its walk if it was played. */
export function compareDraw(
  game: Pick<Game, "dailyPrizeBps">,
  draw: RecordedDraw,
  deckSize: number,
  walk: Walk | null,
): Difference[] {
  const subject = `draw ${draw.id}`;
  const prize = drawPrize(BigInt(draw.treasury), game.dailyPrizeBps, draw.period);
  const terms = { deckSize, weekly: isWeeklyPeriod(draw.period), prize: String(prize) };
  const result = walk && outcomeOfWalk(walk);
  const recordedShares = draw.shares.map(({ cardId, amount }) => ({ cardId, amount: BigInt(amount) }));
  return [
    ...compareFields(subject, draw, terms),
    ...(draw.result && result ? compareFields(subject, draw.result, result) : compareFields(subject, draw, { result })),
    ...compareFields(subject, { shares: recordedShares }, { shares: walk ? sharePrize(prize, walk.winners) : [] }),
  ];
}

/** Replays a draw's proof, for `checkProof`. The replay is the draw's trace and its whole shuffled deck. */
export const drawChecker: Checker<DrawEvidence, DrawWithDeck> = {
  kind: "draw",
  schema: drawEvidenceSchema,
  subject: ({ draw }) => `Draw ${draw.id}`,
  trusted: [
    HOLDER_IS_TRUSTED,
    TREASURY_IS_TRUSTED,
    TICKETS_ARE_TRUSTED,
    "Earlier burns and upgrades are taken from the contract; `fairdeck verify season` checks those too.",
  ],
  check(evidence, chainId, streamVersion) {
    const origin = { chainId, streamVersion };
    const { draw, seed, changes, rules } = evidence;
    const reveal = replayReveal(evidence, origin);
    const stream = openDrawStream(evidence, origin, draw, seed);
    // The POTL that paid for an upgrade came from earlier draws, which only a season's check replays.
    const ledger = openLedger(reveal.cards, MAX_POTL);
    const impossible = applyChanges(ledger, changes, 0);
    const replay = playDrawWithDeck(baseDeck(liveCardsOf(ledger)), rules, stream.words);
    const differences = [
      ...reveal.differences,
      ...impossible,
      ...stream.differences,
      ...compareFields(`draw ${draw.id}`, draw, { status: "settled", changeCount: changes.length }),
      ...compareDraw(evidence, draw, replay.deck.length, replay.walk),
    ];
    return { replay, differences };
  },
};
