import { MAGNET_ROUNDS, type RuleSet, SCORE_LIMIT, STARTING_SCORE } from "../../../../src/modes/demmortal/engine";
import { Steps } from "../../ui/layout";

export function HowADrawWorks({ rules }: { rules: RuleSet }) {
  const { talent, determination } = STARTING_SCORE;
  return (
    <Steps
      title="How a draw works"
      steps={{
        "The shuffle":
          "The draw names a block or a drand round that is yet to come. Its seed shuffles the deck and picks the first place.",
        "The walk": `The scores start at Talent ${talent}, Determination ${determination}. Each card adds its power to its side, and its two numbers call the next place.`,
        "The treasure": `A God reveals it at once. So does a mortal who makes the scores level, or lifts one above ${SCORE_LIMIT}.`,
        "The thieves": `A Bandit turns the magnets on for ${MAGNET_ROUNDS[rules]} rounds. While they are on, a Bandit robs a neighbour who reveals the treasure, unless that is a God or a Bandit.`,
      }}
    />
  );
}
