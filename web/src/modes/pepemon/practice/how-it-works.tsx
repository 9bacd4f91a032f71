import { TURNS_PER_SHUFFLE } from "../../../../../src/modes/pepemon/engine";
import { useCreature } from "../../../chain/brand";
import { Steps } from "../../../ui/layout";

export function HowABattleWorks() {
  const creature = useCreature();
  return (
    <Steps
      title="How a battle works"
      steps={{
        Draw: `In a turn, each ${creature.one} draws as many cards as its intelligence. The decks are reshuffled every ${TURNS_PER_SHUFFLE} turns.`,
        Strike: "The faster one strikes first. Its attack is its move plus the offense cards in its hand.",
        Defend:
          "The foe's defense and its defense cards are subtracted from the attack, but a strike always does at least 1 damage.",
        Win: "They trade strikes until one has no HP left. You make no moves: all the skill is in the deck.",
      }}
    />
  );
}
