import type { Connection } from "../../../../src/core/sdk";
import {
  cardOdds,
  type DemmortalCard,
  type DrawSimulation,
  GUILD_NAMES,
  UPGRADE_POTL,
  upgradedCard,
} from "../../../../src/modes/demmortal/engine";
import { type DemmortalCollection, upgradeDemmortalCard } from "../../../../src/modes/demmortal/sdk";
import type { Task } from "../../lib/use-task";
import { Icon } from "../../ui/icon";
import { Panel } from "../../ui/layout";
import { SendButton } from "../../ui/send-button";
import { Loaded } from "../../ui/status";
import { DemmortalFace } from "./card";
import { useLostPieces } from "./lost-pieces";
import { showOdds, showOddsRange, useSimulation } from "./use-odds";

interface StageProps {
  label: string;
  card: DemmortalCard;
  potl: number;
  simulation: Task<DrawSimulation>;
}

function oddsIn({ value }: Task<DrawSimulation>, { id }: DemmortalCard) {
  return value?.cards.some((card) => card.id === id) ? cardOdds(value, id) : undefined;
}

function Stage({ label, card, potl, simulation }: StageProps) {
  const odds = oddsIn(simulation, card);
  return (
    <div role="group" aria-label={label}>
      <DemmortalFace id={card.id} card={card} potl={potl} />
      <p>{label}</p>
      {odds && <p class="odds">{showOdds(odds)}</p>}
      {odds && <p class="note">{showOddsRange(odds)}</p>}
    </div>
  );
}

function warningFor({ guild }: DemmortalCard, simulation?: DrawSimulation): string | undefined {
  if (guild === "plain")
    return "A Smith plays just as a Plain card does. Any gap above comes from measuring it among other cards. It gets craft drops.";
  if (guild === "enchant" && simulation?.rules === "rulebook") {
    return "In a full deck this upgrade lowers the odds. The one after it, to Beast Rider, raises them again.";
  }
  return undefined;
}

/** A Smith has a Plain card's odds, so a gap between those two is noise. */
function lossOfOdds(
  card: DemmortalCard,
  before: Task<DrawSimulation>,
  after: Task<DrawSimulation>,
): string | undefined {
  if (card.guild === "plain") return undefined;
  const [now, then] = [oddsIn(before, card), oddsIn(after, card)];
  if (now && then)
    return then.odds < now.odds ? `Its odds fall from ${showOdds(now)} to ${showOdds(then)}.` : undefined;
  return (before.problem ?? after.problem) ? "Its odds could not be measured, and may fall." : "Measuring its odds…";
}

interface UpgradeProps {
  card: DemmortalCard;
  potl: number;
  collection: DemmortalCollection;
  /** The visitor, if the card is theirs. */
  owner?: string;
}

export function Upgrade({ card, potl, collection, owner }: UpgradeProps) {
  const before = useSimulation(collection);
  const after = useSimulation(collection, card.id);
  const upgraded = upgradedCard(card);
  const warning = warningFor(card, before.value);
  const pieces = useLostPieces(card, owner);
  const losses = [
    `It spends ${UPGRADE_POTL} POTL, and cannot be undone.`,
    lossOfOdds(card, before, after),
    pieces.warning,
  ];
  const confirm = {
    title: `Make card #${card.id} ${upgraded.guild === "enchant" ? "an" : "a"} ${GUILD_NAMES[upgraded.guild]}?`,
    warning: losses.map((text) => text && <p key={text}>{text}</p>),
    answer: "Upgrade it",
    isIncomplete: pieces.isIncomplete || (card.guild !== "plain" && (before.running || after.running)),
  };
  async function upgrade(chain: Connection) {
    const { guild } = await upgradeDemmortalCard(chain, card.id);
    return `Card #${card.id} has joined the ${GUILD_NAMES[guild]} guild.`;
  }
  return (
    <Panel title={`Upgrade to ${GUILD_NAMES[upgraded.guild]}`}>
      <div class="upgrade">
        <Stage label="Odds before" card={card} potl={potl} simulation={before} />
        <Icon name="forward" />
        <Stage label="Odds after" card={upgraded} potl={Math.max(0, potl - UPGRADE_POTL)} simulation={after} />
      </div>
      <Loaded task={after}>{() => warning && <p>{warning}</p>}</Loaded>
      {potl < UPGRADE_POTL && <p class="note">It needs {UPGRADE_POTL - potl} more POTL.</p>}
      {owner && (
        <SendButton id={`upgrade ${card.id}`} action={upgrade} confirm={confirm} unavailable={potl < UPGRADE_POTL}>
          Upgrade for {UPGRADE_POTL} POTL
        </SendButton>
      )}
    </Panel>
  );
}
