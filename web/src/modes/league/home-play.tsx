import type { ComponentChildren } from "preact";
import type { LeagueSeason } from "../../../../src/modes/league/sdk";
import { useChainTime } from "../../chain/clock";
import { useAddress } from "../../chain/session";
import { useRead } from "../../chain/use-read";
import { showCost } from "../../lib/format";
import { href } from "../../lib/route";
import { UserText } from "../../ui/names";
import { type Offer, useChosenDeck, useOffer } from "./deck-choice";
import { PlayButton } from "./play-button";
import { canEnter, CURRENT_SEASON } from "./reads";

interface HomePlayProps {
  /** Shown until the deck and the fee are known, and while no season can be entered. */
  meanwhile: ComponentChildren;
}

function ChosenPlay({ choices, entryFee }: Offer) {
  const [{ entry, text }] = useChosenDeck(choices);
  return (
    <div class="home-play">
      <PlayButton entry={entry}>Play a ranked battle</PlayButton>
      <p class="note">
        With <UserText text={text} />, for {showCost(entryFee)}. <a href={href("league")}>Choose another deck</a>
      </p>
    </div>
  );
}

function SeasonPlay({
  season,
  meanwhile,
}: HomePlayProps & { season: Pick<LeagueSeason, "id" | "formatId" | "house"> }) {
  const [address, offer] = [useAddress(), useOffer(season).value];
  return offer ? <ChosenPlay key={address} {...offer} /> : <>{meanwhile}</>;
}

/** The start page's button, which enters with the deck that was chosen in the league. */
export function HomePlay({ meanwhile }: HomePlayProps) {
  const [current, now] = [useRead(CURRENT_SEASON).value, useChainTime()];
  if (!current || !canEnter(current, now ?? current.start)) return <>{meanwhile}</>;
  return <SeasonPlay season={current} meanwhile={meanwhile} />;
}
