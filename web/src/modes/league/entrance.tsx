import type { LeagueSeason } from "../../../../src/modes/league/sdk";
import { useAddress } from "../../chain/session";
import { showCost } from "../../lib/format";
import { href } from "../../lib/route";
import { SelectField } from "../../ui/forms";
import { Loaded } from "../../ui/status";
import { PepemonFace } from "../pepemon/card";
import { DeckFace } from "../pepemon/deck-face";
import { type Offer, useChosenDeck, useOffer } from "./deck-choice";
import { PlayButton } from "./play-button";

function Choice({ choices, entryFee, potFee }: Offer) {
  const [{ key, entry, deck }, choose] = useChosenDeck(choices);
  return (
    <div class="panel entrance">
      {"onLoan" in deck ? (
        <PepemonFace design={{ ...deck.designs.pepemon, id: deck.designIds[0] }} />
      ) : (
        <DeckFace versionId={deck.versionId} />
      )}
      <div class="stack">
        <SelectField
          label="Play with"
          value={key}
          onChange={choose}
          options={choices.map((choice) => [choice.key, choice.text])}
        />
        <div class="row">
          <PlayButton entry={entry}>Play a ranked battle</PlayButton>
        </div>
        <p class="note">
          An entry costs {showCost(entryFee)}.{" "}
          {potFee > 0n ? `The pot gets ${showCost(potFee)} of that, and the rest` : "It"} goes to whoever settles the
          battle. Your own decks are listed once they are legal in this season's format:{" "}
          <a href={href("builder")}>build one</a>.
        </p>
      </div>
    </div>
  );
}

export function Entrance({ season }: { season: LeagueSeason }) {
  const address = useAddress();
  return <Loaded task={useOffer(season)}>{(offer) => <Choice key={address} {...offer} />}</Loaded>;
}
