import type { DemmortalCard } from "../../../../src/modes/demmortal/engine";
import { href } from "../../lib/route";
import type { Game } from "../../mode";
import { Portal } from "../../ui/portal";
import { GivenFace } from "./face";
import "./demmortal.css";

/** Samples of the art. The real cards with these ids have whatever traits the reveal deals them. */
const SAMPLES: DemmortalCard[] = [
  { id: 1204, guild: "enchant", ability: "talent", power: 3, c: 7, m: 2 },
  { id: 7, guild: "god" },
  { id: 5150, guild: "beastRider", ability: "determination", power: 4, c: 4, m: 9 },
];

export const demmortal: Game = {
  id: "demmortal",
  name: "Demmortal",
  title: "Demmortal Treasure",
  Portal: () => (
    <Portal
      game={demmortal}
      pitch="Mortals and Gods walk through the gate, and one reveals the treasure. Holding a card is all it takes."
      links={[
        { label: "Watch the draws", href: href("draws") },
        { label: "My cards", href: href("cards") },
      ]}
    >
      {SAMPLES.map((card) => (
        <GivenFace key={card.id} id={card.id} card={card} potl={0} />
      ))}
    </Portal>
  ),
};
