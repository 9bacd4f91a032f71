import {
  cardOdds,
  type DemmortalCard,
  type DrawSimulation,
  GUILD_NAMES,
  UPGRADE_POTL,
  upgradedCard,
} from "../../../src/engine";
import { type Connection, type DemmortalCollection, upgradeDemmortalCard } from "../../../src/sdk";
import type { Task } from "../lib/use-task";
import { Icon } from "../ui/icon";
import { Panel } from "../ui/layout";
import { SendButton } from "../ui/send-button";
import { Loaded } from "../ui/status";
import { DemmortalFace } from "./card";
import { showOdds, showOddsRange, useSimulation } from "./use-odds";

interface StageProps {
  label: string;
  card: DemmortalCard;
  potl: number;
  simulation: Task<DrawSimulation>;
}

function Stage({ label, card, potl, simulation }: StageProps) {
  const odds = simulation.value && cardOdds(simulation.value, card.id);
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
    return "A Smith has the same odds as a Plain card, and any gap above is noise. It gets craft drops.";
  if (guild === "enchant" && simulation?.rules === "rulebook") {
    return "In a full deck this upgrade lowers the odds. The one after it, to Beast Rider, raises them again.";
  }
  return undefined;
}

interface UpgradeProps {
  card: DemmortalCard;
  potl: number;
  collection: DemmortalCollection;
  isMine: boolean;
}

export function Upgrade({ card, potl, collection, isMine }: UpgradeProps) {
  const before = useSimulation(collection);
  const after = useSimulation(collection, card.id);
  const upgraded = upgradedCard(card);
  const warning = warningFor(card, before.value);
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
      {isMine && (
        <SendButton action={upgrade} unavailable={potl < UPGRADE_POTL}>
          Upgrade for {UPGRADE_POTL} POTL
        </SendButton>
      )}
    </Panel>
  );
}
