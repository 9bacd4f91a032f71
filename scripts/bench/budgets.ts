export interface Budget {
  max: number;
  what: string;
  /** A baseline that was measured elsewhere, and is only quoted here. */
  quoted?: { gas: number; label: string };
}

const original = (gas: number) => ({ gas, label: "original Pepemon contracts, measured elsewhere" });
const signedOrders = (gas: number) => ({ gas, label: "signed Seaport orders with no guard, measured elsewhere" });

export const GAS_BUDGETS: Record<string, Budget> = {
  drawCommit: { max: 90_000, what: "Commit a draw" },
  drawSettleMean: { max: 250_000, what: "Settle a draw, mean of 500" },
  drawSettleWorst: { max: 1_000_000, what: "Settle a draw of 95 rounds" },
  revealTotal: { max: 15_000_000, what: "Reveal 7,777 cards" },
  demmortalTransfer: { max: 50_000, what: "Transfer a Demmortal card" },
  starterKit: { max: 450_000, what: "Buy a starter kit" },
  scrap100: { max: 1_200_000, what: "Scrap 100 spares" },
  craft40: { max: 550_000, what: "Craft 40 cards of ten designs" },
  deckRegister: { max: 300_000, what: "Register a deck", quoted: original(1_278_958) },
  deckRegisterScattered: { max: 450_000, what: "Register a deck of scattered cards" },
  battleSettle20: { max: 200_000, what: "Settle a battle of 20 turns", quoted: original(14_254_738) },
  battleTotal20: { max: 480_000, what: "Both entries and that settlement", quoted: original(14_430_000) },
  leagueTotal20: { max: 370_000, what: "A league entry, and settling 20 turns" },
  leagueTotal20Drand: { max: 600_000, what: "The same under drand, with a beacon of its own" },
  battlePerTurn: { max: 4000, what: "One more turn", quoted: original(807_734) },
  battleWorst: { max: 8_000_000, what: "Settle the dearest battle" },
  battleWorstLasting: { max: 8_000_000, what: "The same, with lasting effects in every hand" },
  marketList20: { max: 1_600_000, what: "List 20 cards" },
  marketBuy1: { max: 200_000, what: "Buy a listed Demmortal card", quoted: signedOrders(161_143) },
  marketBuy20: { max: 2_000_000, what: "Buy 20 listed Pepemon cards", quoted: signedOrders(1_559_234) },
  tournamentPerGame: { max: 150_000, what: "Settle a tournament of 64, for each game" },
};

/** Under the Amsterdam rules, by the key of an operation or a journey. */
export const AMSTERDAM_BUDGETS: Record<string, number> = {
  deployFirst: 480_000_000,
  deployAgain: 340_000_000,
  largestDeployStep: 45_000_000,
  mint50: 1_500_000,
  drawSettleMean: 400_000,
  firstBattle: 500_000,
  packs25: 8_000_000,
};

/** Burns in every section of the index make each round of a draw search it, so that deck has a budget of its own. */
export const SCATTERED_BURNS_BUDGET = 260_000;

export const SPEEDUP_FLOORS: Record<string, number> = { drawSpeedup: 100, battleSpeedup: 10, simulatorSpeedup: 25 };
