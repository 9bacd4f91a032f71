import { MAGNET_ROUNDS, type RuleSet, SCORE_LIMIT, STARTING_SCORE } from "../../../../src/modes/demmortal/engine";
import { Steps } from "../../ui/layout";

export function HowADrawWorks({ rules }: { rules: RuleSet }) {
  const { talent, determination } = STARTING_SCORE;
  return (
    <Steps
      title="How a draw works"
      steps={{
        "The shuffle":
          "The draw is tied to a future block or drand round, so nobody knows its random seed yet. That seed shuffles the deck and picks the first card.",
        "The walk": `The scores start at Talent ${talent}, Determination ${determination}. Each card adds its power to one score. Its two numbers, C# and M#, decide which place in the deck is played next.`,
        "The treasure": `A God reveals the treasure at once, and wins. Any other card does so if it makes the scores equal, or takes one above ${SCORE_LIMIT}.`,
        "The thieves": `A Bandit turns the magnets on for ${MAGNET_ROUNDS[rules]} rounds. While they are on, a Bandit next to the card that reveals the treasure steals the prize, unless that card is a God or a Bandit.`,
      }}
    />
  );
}
