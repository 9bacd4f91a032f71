import { useState } from "preact/hooks";
import type { Connection } from "../../../../src/core/sdk";
import {
  cardOdds,
  type DemmortalCard,
  type Guild,
  GUILD_NAMES,
  type Odds,
  UPGRADE_POTL,
  upgradedCard,
} from "../../../../src/modes/demmortal/engine";
import { type DemmortalCollection, readUpgradeGuilds, upgradeDemmortalCard } from "../../../../src/modes/demmortal/sdk";
import { useRead } from "../../chain/use-read";
import { Icon } from "../../ui/icon";
import { Panel } from "../../ui/layout";
import { SendButton } from "../../ui/send-button";
import { Loaded } from "../../ui/status";
import { DemmortalFace } from "./card";
import { useLostPieces } from "./lost-pieces";
import { showOdds, showOddsRange, useSimulation, useUpgradeChoices } from "./use-odds";

function Stage({ label, card, potl, odds }: { label: string; card: DemmortalCard; potl: number; odds?: Odds }) {
  return (
    <div role="group" aria-label={label}>
      <DemmortalFace id={card.id} card={card} potl={potl} />
      <p>{label}</p>
      {odds && <p class="odds">{showOdds(odds)}</p>}
      {odds && <p class="note">{showOddsRange(odds)}</p>}
    </div>
  );
}

interface UpgradeProps {
  card: DemmortalCard;
  potl: number;
  collection: DemmortalCollection;
  /** The visitor, if the card is theirs. */
  owner?: string;
}

function Choices({ card, potl, collection, owner, guilds }: UpgradeProps & { guilds: Guild[] }) {
  const simulation = useSimulation(collection);
  const choices = useUpgradeChoices(collection, card.id, guilds);
  const pieces = useLostPieces(card, owner);
  const [picked, setPicked] = useState<Guild>();
  const guild = picked ?? choices.value?.[0].card.guild ?? guilds[guilds.length - 1];
  const before = simulation.value?.cards.some(({ id }) => id === card.id)
    ? cardOdds(simulation.value, card.id)
    : undefined;
  const oddsAs = (wanted: Guild) => choices.value?.find((choice) => choice.card.guild === wanted);
  const after = oddsAs(guild);

  function lossOfOdds(): string | undefined {
    if (guild === "smith") return "A Smith has the same odds as a Plain card. It also gets craft drops.";
    if (before && after)
      return after.odds < before.odds ? `Its odds fall from ${showOdds(before)} to ${showOdds(after)}.` : undefined;
    return (simulation.problem ?? choices.problem)
      ? "Its odds could not be measured, and may fall."
      : "Measuring its odds…";
  }
  const losses = [`It spends ${UPGRADE_POTL} POTL, and cannot be undone.`, lossOfOdds(), pieces.warning];
  const confirm = {
    title: `Make card #${card.id} ${guild === "enchant" ? "an" : "a"} ${GUILD_NAMES[guild]}?`,
    warning: losses.map((text) => text && <p key={text}>{text}</p>),
    answer: "Upgrade it",
    isIncomplete: pieces.isIncomplete || simulation.running || choices.running,
  };
  async function upgrade(chain: Connection) {
    await upgradeDemmortalCard(chain, card.id, guild);
    return `Card #${card.id} has joined the ${GUILD_NAMES[guild]} guild.`;
  }
  return (
    <Panel title={`Upgrade to ${GUILD_NAMES[guild]}`}>
      <div class="upgrade">
        <Stage label="Odds before" card={card} potl={potl} odds={before} />
        <Icon name="forward" />
        <Stage
          label="Odds after"
          card={upgradedCard(card, guild)}
          potl={Math.max(0, potl - UPGRADE_POTL)}
          odds={after}
        />
      </div>
      <Loaded task={choices}>
        {([best]) =>
          guilds.length > 1 && (
            <div class="row" role="group" aria-label="Guilds to choose from">
              {guilds.map((one) => (
                <button key={one} aria-pressed={one === guild} onClick={() => setPicked(one)}>
                  {GUILD_NAMES[one]} {showOdds(oddsAs(one) as Odds)}
                  {one === best.card.guild && ", the best"}
                </button>
              ))}
            </div>
          )
        }
      </Loaded>
      {potl < UPGRADE_POTL && <p class="note">It needs {UPGRADE_POTL - potl} more POTL.</p>}
      {owner && (
        <SendButton id={`upgrade ${card.id}`} action={upgrade} confirm={confirm} unavailable={potl < UPGRADE_POTL}>
          Upgrade for {UPGRADE_POTL} POTL
        </SendButton>
      )}
    </Panel>
  );
}

export function Upgrade(props: UpgradeProps) {
  const { guild } = props.card;
  const guilds = useRead({ key: ["upgrade guilds", guild], read: (chain) => readUpgradeGuilds(chain, guild) });
  return <Loaded task={guilds}>{(found) => <Choices key={guild} {...props} guilds={found} />}</Loaded>;
}
