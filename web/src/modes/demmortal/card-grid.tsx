import { useMemo } from "preact/hooks";
import { cardOdds, type DrawSimulation, GUILD_NAMES, GUILDS, type Odds } from "../../../../src/modes/demmortal/engine";
import { canUpgrade, type DemmortalToken } from "../../../../src/modes/demmortal/sdk";
import { href } from "../../lib/route";
import { Batched } from "../../ui/pager";
import { Slot } from "../../ui/slot";
import { Empty, Waiting } from "../../ui/status";
import { useVisitSelect } from "../../ui/visit-select";
import { DemmortalFace } from "./card";
import { showOdds } from "./use-odds";

/** It has no odds until they are measured. */
type Held = DemmortalToken & { odds?: Odds };

const guildOf = ({ card }: Held) => GUILDS.indexOf(card?.guild ?? "plain");
const oddsOf = ({ odds }: Held) => odds?.odds ?? 0;

const ORDERS: Record<string, (a: Held, b: Held) => number> = {
  Odds: (a, b) => oddsOf(b) - oddsOf(a) || guildOf(b) - guildOf(a),
  Guild: (a, b) => guildOf(b) - guildOf(a) || oddsOf(b) - oddsOf(a),
  POTL: (a, b) => b.potl - a.potl || oddsOf(b) - oddsOf(a),
  Number: (a, b) => a.id - b.id,
};

const ANY = { Any: () => true };
const FILTERS: Record<string, Record<string, (held: Held) => boolean>> = {
  Guild: {
    ...ANY,
    ...Object.fromEntries(GUILDS.map((guild) => [GUILD_NAMES[guild], ({ card }: Held) => card?.guild === guild])),
  },
  Odds: { ...ANY, "1× or more": (held) => oddsOf(held) >= 1, "Below 1×": (held) => oddsOf(held) < 1 },
  POTL: { ...ANY, "1 or more": ({ potl }) => potl > 0, "Can upgrade": canUpgrade },
};

/** Cards of one guild, ability and power have the same odds, so each such class is measured once. */
function withOdds(tokens: readonly DemmortalToken[], simulation: DrawSimulation | undefined): Held[] {
  const live = new Map(simulation?.cards.map((card) => [card.id, card]));
  const byClass = new Map<string, Odds>();
  return tokens.map((token) => {
    const card = live.get(token.id);
    if (!card || !simulation) return token;
    const kind = card.guild === "god" ? "god" : `${card.guild} ${card.ability} ${card.power}`;
    if (!byClass.has(kind)) byClass.set(kind, cardOdds(simulation, card.id));
    return { ...token, odds: byClass.get(kind) };
  });
}

function useChoice<T>(label: string, choices: Record<string, T>) {
  const names = Object.keys(choices);
  const [name, field] = useVisitSelect(
    label,
    names.map((option) => [option, option]),
  );
  return { chosen: choices[name], isDefault: name === names[0], field };
}

function Tile({ id, card, potl, holder, odds }: Held) {
  return (
    <li>
      <a href={href("cards", id)}>
        <DemmortalFace id={id} card={card} potl={potl} />
        {card && `${potl} POTL`}
        {odds && ` · odds ${showOdds(odds)}`}
      </a>
      {canUpgrade({ id, card, potl, holder }) && <span class="pill good">Can upgrade</span>}
      {holder && <Slot name="card" given={{ collection: "demmortal", id, holder }} />}
    </li>
  );
}

export function CardGrid({ tokens, simulation }: { tokens: DemmortalToken[]; simulation?: DrawSimulation }) {
  const order = useChoice("Sort by", ORDERS);
  const filters = Object.entries(FILTERS).map(([label, choices]) => ({ label, ...useChoice(label, choices) }));
  const awaitsOdds = !simulation && filters.some(({ label, isDefault }) => label === "Odds" && !isDefault);
  const held = useMemo(() => withOdds(tokens, simulation), [tokens, simulation]);
  const matching = awaitsOdds
    ? []
    : held.filter((token) => filters.every(({ chosen }) => chosen(token))).sort(order.chosen);
  return (
    <>
      {tokens.some(({ card }) => card) && (
        <div class="form filters">{[order, ...filters].map(({ field }) => field)}</div>
      )}
      {awaitsOdds && <Waiting step="These cards are shown once their odds are measured" />}
      {!awaitsOdds && matching.length === 0 && <Empty>None of your cards matches.</Empty>}
      <Batched name="cards" items={matching} size={24}>
        {(shown) => (
          <ul class="cards">
            {shown.map((token) => (
              <Tile key={token.id} {...token} />
            ))}
          </ul>
        )}
      </Batched>
    </>
  );
}
