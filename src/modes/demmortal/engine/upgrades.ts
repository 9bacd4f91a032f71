import { type DemmortalCard, findCard, type Guild, upgradedCard } from "./cards";
import { type CardOdds, cardOdds, isOfClass } from "./odds";
import { type DrawSimulationOptions, simulateDraws } from "./simulate";

/** In a deck this large, one card's upgrade changes the odds by far less than a simulation can measure. */
const LARGE_DECK = 1000;

/** The odds that a card would have in each of these guilds, best first. The simulations share `options.draws`. */
export function upgradeChoices(
  cards: readonly DemmortalCard[],
  id: number,
  guilds: readonly Guild[],
  options: DrawSimulationOptions,
): CardOdds[] {
  const upgraded = guilds.map((guild) => upgradedCard(findCard(cards, id), guild));
  const peers = upgraded.flatMap((card) => cards.find((other) => isOfClass(other, card)) ?? []);

  let choices: CardOdds[];
  if (cards.length >= LARGE_DECK && peers.length === upgraded.length) {
    const simulation = simulateDraws(cards, options);
    choices = upgraded.map((card, index) => ({ ...cardOdds(simulation, peers[index].id), card }));
  } else {
    const draws = Math.ceil(options.draws / guilds.length);
    choices = upgraded.map((card, index) => {
      const onProgress = (done: number) => options.onProgress?.(index * draws + done, guilds.length * draws);
      const changed = cards.map((other) => (other.id === id ? card : other));
      return cardOdds(simulateDraws(changed, { ...options, draws, onProgress }), id);
    });
  }
  return choices.sort((a, b) => b.odds - a.odds);
}
