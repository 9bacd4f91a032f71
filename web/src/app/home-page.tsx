import type { DemmortalCard } from "../../../src/engine";
import { DemmortalFace } from "../demmortal/card";
import { href } from "../lib/route";
import { PepemonFace } from "../pepemon/card";
import { STARTERS } from "../pepemon/contenders";
import { useTitle } from "../ui/layout";

/** Samples of the art. The real cards with these ids have whatever traits the reveal deals them. */
const SAMPLES: DemmortalCard[] = [
  { id: 1204, guild: "enchant", ability: "talent", power: 3, c: 7, m: 2 },
  { id: 7, guild: "god" },
  { id: 5150, guild: "beastRider", ability: "determination", power: 4, c: 4, m: 9 },
];

export function HomePage() {
  useTitle("Card games on chain");
  return (
    <>
      <header class="hero">
        <h1>Two games. Nothing up anyone's sleeve.</h1>
        <p class="lead">
          The cards, their art and every shuffle live on chain. Your browser plays each game again, and tells you if the
          result is true.
        </p>
      </header>
      <div class="columns">
        <section class="portal demmortal">
          <div class="fan" aria-hidden="true">
            {SAMPLES.map((card) => (
              <DemmortalFace key={card.id} id={card.id} card={card} potl={0} />
            ))}
          </div>
          <h2>Demmortal Treasure</h2>
          <p>Mortals and Gods walk through the gate, and one reveals the treasure. Holding a card is all it takes.</p>
          <div class="row">
            <a class="button primary" href={href("draws")}>
              Watch the draws
            </a>
            <a class="button" href={href("cards")}>
              My cards
            </a>
          </div>
        </section>
        <section class="portal pepemon">
          <div class="fan" aria-hidden="true">
            {STARTERS.slice(0, 3).map(({ pepemon }) => (
              <PepemonFace key={pepemon.id} design={pepemon} />
            ))}
          </div>
          <h2>Pepemon</h2>
          <p>Pick a creature, build its deck, and send it up the ladder. Practice is free, and needs no wallet.</p>
          <div class="row">
            <a class="button primary" href={href("practice")}>
              Play for free
            </a>
            <a class="button" href={href("builder")}>
              Build a deck
            </a>
          </div>
        </section>
      </div>
    </>
  );
}
