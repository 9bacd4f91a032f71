import { type Deployment, printable } from "../../../../src/core/formats";
import type { HouseDeck, LeagueSeason } from "../../../../src/modes/league/sdk";
import { type PlayerDeck, readLegalDecksOf } from "../../../../src/modes/pepemon/sdk";
import { defineRead } from "../../chain/read";
import { useAddress, useSession } from "../../chain/session";
import { storageKeyOf } from "../../chain/use-network";
import { useRead } from "../../chain/use-read";
import { showEth } from "../../lib/format";
import { href } from "../../lib/route";
import { useRemembered } from "../../lib/storage";
import { allOf, ready } from "../../lib/use-task";
import { SelectField } from "../../ui/forms";
import { Loaded } from "../../ui/status";
import { PepemonFace } from "../pepemon/card";
import { DeckFace } from "../pepemon/deck-face";
import { PlayButton } from "./play-button";
import { FEE, houseOf } from "./reads";

const legalDecksOf = (account: string, formatId: number) =>
  defineRead({
    key: ["legal decks", account, formatId],
    read: (chain) => readLegalDecksOf(chain, account, formatId),
    follows: ["pepemon.decks"],
    followsOwn: { account, contracts: ["pepemon.cards"] },
  });

function Choice({ own, house, fee }: { own: PlayerDeck[]; house: HouseDeck[]; fee: bigint }) {
  const deployment = useSession().network.deployment as Deployment;
  const [chosen, setChosen] = useRemembered(`league deck/${storageKeyOf(deployment)}/${useAddress()}`, "");
  const choices = [
    ...own.toReversed().map(({ id, name, versionId }) => ({
      key: `own ${id}`,
      text: printable(name),
      entry: { deckId: id },
      face: <DeckFace versionId={versionId} />,
    })),
    ...house
      .filter(({ onLoan }) => onLoan)
      .toReversed()
      .map(({ id, name, designs, designIds }) => ({
        key: `loan ${id}`,
        text: `${printable(name)}, on loan`,
        entry: { houseDeckId: id },
        face: <PepemonFace design={{ ...designs.pepemon, id: designIds[0] }} />,
      })),
  ];
  const { key, entry, face } = choices.find((choice) => choice.key === chosen) ?? choices[0];
  return (
    <div class="panel entrance">
      {face}
      <div class="stack">
        <SelectField
          label="Play with"
          value={key}
          onChange={setChosen}
          options={choices.map((choice) => [choice.key, choice.text])}
        />
        <div class="row">
          <PlayButton entry={entry}>Play a ranked battle</PlayButton>
        </div>
        <p class="note">
          An entry costs {showEth(fee)}, which goes to whoever settles the battle. Your own decks are listed once they
          are legal in this season's format: <a href={href("builder")}>build one</a>.
        </p>
      </div>
    </div>
  );
}

export function Entrance({ season }: { season: LeagueSeason }) {
  const address = useAddress();
  const own = useRead(address === undefined ? undefined : legalDecksOf(address, season.formatId));
  const tasks = [
    address === undefined ? ready<PlayerDeck[]>([]) : own,
    useRead(houseOf(season)),
    useRead(FEE),
  ] as const;
  return (
    <Loaded task={allOf(tasks, (own, house, fee) => ({ own, house, fee }))}>
      {(found) => <Choice key={address} {...found} />}
    </Loaded>
  );
}
