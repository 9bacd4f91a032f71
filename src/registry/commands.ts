import type { MenuEntry } from "../core/cli/menu";

/** Each mode's first words on the command line. Its commands are loaded only when one of them is typed. */
export const MODE_MENU: MenuEntry[] = [
  { from: "modes/demmortal/cli", audience: "holders", words: { lottery: "Cards, draws, prizes and odds" } },
  {
    from: "modes/league/cli",
    audience: "players",
    words: { league: "Ranked play with no waiting. Start with `league play --settle`: it needs only ETH" },
  },
  {
    from: "modes/tournaments/cli",
    audience: "players",
    words: { tournament: "Tournaments and duels with sealed decks" },
  },
  {
    from: "modes/arena/cli",
    audience: "players",
    words: { battle: "Friendly challenges, replays and the deck lab" },
  },
  {
    from: "modes/pepemon/cli",
    audience: "players",
    words: {
      catalogue: "The designs of all cards",
      cards: "List an account's cards",
      deck: "Starter decks, deck lists and your decks",
      format: "Which cards a deck may hold, and how many of each",
    },
    joins: ["battle"],
  },
  {
    from: "modes/shop/cli",
    audience: "players",
    words: {
      faucet: "Take free PPDEX on a test network",
      balance: "Show an account's ETH, PPDEX and in-game coins, with what it has in the farm",
      farm: "Stake PPDEX to earn in-game coins",
      shop: "Buy starter kits and booster packs, and scrap or craft cards",
    },
  },
  { from: "modes/market/cli", audience: "everyone", words: { market: "Buy, sell and swap cards and craft pieces" } },
];
