import { useMemo } from "preact/hooks";
import { ABILITIES, deckOdds, type DrawSimulation, GUILD_NAMES, GUILDS } from "../../../../src/modes/demmortal/engine";
import type { DemmortalCollection } from "../../../../src/modes/demmortal/sdk";
import { useRead } from "../../chain/use-read";
import { countOf, showNumber } from "../../lib/format";
import { href } from "../../lib/route";
import { Page, Panel } from "../../ui/layout";
import { Empty, Loaded } from "../../ui/status";
import { DemmortalFace } from "./card";
import { GUILD_ABILITIES } from "./guild-abilities";
import { COLLECTION } from "./reads";
import { showOdds, showOddsRange, useSimulation } from "./use-odds";

function Guilds({ simulation }: { simulation: DrawSimulation }) {
  const { guilds, rules, draws, meanRounds, meanPotl, cards } = useMemo(() => deckOdds(simulation), [simulation]);
  const present = GUILDS.flatMap((guild, index) => {
    const odds = guilds[guild];
    const members = simulation.cards.filter((live) => live.guild === guild);
    // The example cards alternate between Talent and Determination.
    const card = members.find((live) => live.guild !== "god" && live.ability === ABILITIES[index % 2]) ?? members.at(0);
    return odds && card ? [{ guild, odds, card }] : [];
  });
  return (
    <>
      <ul class="cards">
        {present.map(({ guild, odds, card }) => (
          <li key={guild}>
            <a href={href("cards", card.id)}>
              <DemmortalFace id={card.id} card={card} />
            </a>
            <h2>{GUILD_NAMES[guild]}</h2>
            <p class="odds">{showOdds(odds)}</p>
            <p class="note">
              {showOddsRange(odds)} · {countOf(odds.cards, "card")}
            </p>
            <p>{GUILD_ABILITIES[guild]}</p>
          </li>
        ))}
      </ul>
      <Panel title="What to expect">
        <ul>
          <li>
            Your browser has just played {showNumber(draws)} draws of the live deck, by the {rules} rules. Each range is
            a 95% confidence interval.
          </li>
          <li>A draw lasts {meanRounds.toFixed(1)} rounds on average.</li>
          <li>A card earns one POTL in about {countOf(Math.round(cards / Math.max(meanPotl, 1 / draws)), "draw")}.</li>
          <li>
            A card's power affects its odds, so a small guild's figure depends on which cards it has. In a full deck, a
            Plain card of power 4 wins nearly twice as often as one of power 1.
          </li>
          <li>
            In a full deck, an upgrade from Plain to Smith adds no odds
            {rules === "rulebook" && ", and one from Enchant to Bandit lowers them"}.
          </li>
        </ul>
      </Panel>
    </>
  );
}

function LiveOdds({ collection }: { collection: DemmortalCollection }) {
  return <Loaded task={useSimulation(collection)}>{(simulation) => <Guilds simulation={simulation} />}</Loaded>;
}

export function OddsPage() {
  const task = useRead(COLLECTION);
  return (
    <Page
      title="The guilds and their odds"
      lead="Odds compare a card's share of the prizes with the average card's, which is 1×."
    >
      <Loaded task={task}>
        {(collection) =>
          collection.deckSize > 0 ? (
            <LiveOdds collection={collection} />
          ) : (
            <Empty>The odds appear here once the cards are revealed.</Empty>
          )
        }
      </Loaded>
    </Page>
  );
}
