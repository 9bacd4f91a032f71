import type { Guild } from "../../../../src/modes/demmortal/engine";

export const GIFTS: Record<Guild, string> = {
  plain: "Has no gift yet.",
  smith: "Gets a piece of every craft drop.",
  enchant: "Its ability counts double.",
  bandit: "Turns the magnets on, and robs a neighbour while they are on.",
  beastRider: "Is in the deck twice.",
  god: "Wins as soon as it is played.",
};
