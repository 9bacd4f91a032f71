import { type Checker, compareFields, type Difference, Findings, type Origin } from "../../../core/sdk";
import {
  awardPotl,
  baseDeck,
  type CardLedger,
  type DeckEntry,
  type DrawOutcome,
  liveCardsOf,
  openLedger,
  outcomeOfWalk,
  playDraw,
  type Walk,
} from "../engine";
import { type DrawStatus, type SeasonEvidence, seasonEvidenceSchema } from "../formats/evidence";
import {
  compareDraw,
  applyChanges,
  HOLDER_IS_TRUSTED,
  openDrawStream,
  replayReveal,
  TICKETS_ARE_TRUSTED,
  TREASURY_IS_TRUSTED,
} from "./check-draw";

/** What replaying the reveal and every draw gave. */
export interface SeasonReplay {
  minted: number;
  burns: number;
  upgrades: number;
  potlEarned: number;
  draws: { id: number; status: DrawStatus; result: DrawOutcome | null }[];
}

/** A season as far as it has been replayed. */
interface Season {
  evidence: SeasonEvidence;
  origin: Origin;
  ledger: CardLedger;
  base: DeckEntry[];
  changesApplied: number;
  findings: Findings;
}

function applyChangesUpTo(season: Season, count: number): void {
  const changes = season.evidence.changes.slice(season.changesApplied, count);
  season.findings.add(applyChanges(season.ledger, changes, season.changesApplied));
  season.changesApplied += changes.length;
  if (changes.length > 0) season.base = baseDeck(liveCardsOf(season.ledger));
}

/** Draws come in order, one to a period at most, and only the last may be pending. */
function checkOrder({ draws }: SeasonEvidence, index: number): Difference[] {
  const { draw } = draws[index];
  const subject = `draw ${draw.id}`;
  const differences = compareFields(subject, draw, { id: index + 1 });
  const lastPeriod = index > 0 ? draws[index - 1].draw.period : -1;
  if (draw.period <= lastPeriod) {
    differences.push({ where: `${subject}: period`, recorded: draw.period, replayed: `after ${lastPeriod}` });
  }
  if (draw.status === "pending" && index < draws.length - 1) {
    differences.push({ where: `${subject}: status`, recorded: draw.status, replayed: "ended before the next draw" });
  }
  return differences;
}

function replayDraw(season: Season, index: number): Walk | null {
  const { evidence, origin, findings } = season;
  const { draw, seed } = evidence.draws[index];
  applyChangesUpTo(season, draw.changeCount);
  findings.add(checkOrder(evidence, index));
  findings.add(compareFields(`draw ${draw.id}`, draw, { changeCount: season.changesApplied }));

  let walk: Walk | null = null;
  if (draw.status === "void" && seed !== null) {
    findings.add([{ where: `draw ${draw.id}: seedExpired`, recorded: true, replayed: false }]);
  } else if (seed !== null && season.base.length > 0) {
    const stream = openDrawStream(evidence, origin, draw, seed);
    findings.add(stream.differences);
    walk = playDraw(season.base, evidence.rules, stream.words);
    awardPotl(season.ledger, walk.potl);
  }
  findings.add(compareFields(`draw ${draw.id}`, { settled: draw.status === "settled" }, { settled: !!walk }));
  findings.add(compareDraw(evidence, draw, season.base.length, walk));
  return walk;
}

/** So that a God which is recorded with a trait differs too. */
const NO_TRAITS = { ability: undefined, power: undefined, c: undefined, m: undefined };

function compareCards({ evidence: { cards }, ledger }: Season): Difference[] {
  const counts = compareFields("season", { cards: cards.length }, { cards: ledger.size });
  if (counts.length > 0) return counts;
  return [...ledger.values()].flatMap(({ card, potl, burned }, index) =>
    compareFields(`card ${card.id}`, cards[index], { ...NO_TRAITS, ...card, potl, burned }),
  );
}

/** What the lottery must be holding back: the pending draw's prize and every unclaimed share. */
function owed({ draws }: SeasonEvidence): bigint {
  const amounts = draws.flatMap(({ draw }) =>
    draw.status === "pending"
      ? [draw.prize]
      : draw.shares.filter(({ claimed }) => !claimed).map(({ amount }) => amount),
  );
  return amounts.reduce((sum, amount) => sum + BigInt(amount), 0n);
}

/** Replays a season's proof, for `checkProof`. */
export const seasonChecker: Checker<SeasonEvidence, SeasonReplay> = {
  kind: "season",
  schema: seasonEvidenceSchema,
  subject: () => "The season",
  trusted: [
    HOLDER_IS_TRUSTED,
    TREASURY_IS_TRUSTED,
    TICKETS_ARE_TRUSTED,
    "That a claimed prize was paid, and when a void draw's seed expired, is taken from the contract.",
  ],
  check(evidence, chainId, streamVersion) {
    const origin = { chainId, streamVersion };
    const { cards, differences } = replayReveal(evidence, origin);
    const ledger = openLedger(cards);
    const findings = new Findings().add(differences);
    const season: Season = { evidence, origin, ledger, base: baseDeck(cards), changesApplied: 0, findings };
    let potlEarned = 0;
    const draws = evidence.draws.map(({ draw: { id, status } }, index) => {
      const walk = replayDraw(season, index);
      potlEarned += walk?.potl.length ?? 0;
      return { id, status, result: walk && outcomeOfWalk(walk) };
    });
    applyChangesUpTo(season, evidence.changes.length);

    const totals = { deckSize: season.base.length, reserved: String(owed(evidence)) };
    const burns = evidence.changes.filter(({ kind }) => kind === "burn").length;
    return {
      replay: { minted: evidence.minted, burns, upgrades: evidence.changes.length - burns, potlEarned, draws },
      ...findings.add(compareCards(season)).add(compareFields("season", evidence, totals)),
    };
  },
};
