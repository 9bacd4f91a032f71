import type { Guild } from "../../../../src/modes/demmortal/engine";

export const GUILD_ABILITIES: Record<Guild, string> = {
  plain: "Has no special ability.",
  smith: "Gets a piece of every craft drop.",
  enchant: "Its power is added to the score twice.",
  bandit: "Turns the magnets on. While they are on, it steals the prize if the card next to it wins.",
  beastRider: "Appears in the deck twice.",
  god: "Wins as soon as it is played.",
};
