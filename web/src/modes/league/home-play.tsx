import type { ComponentChildren } from "preact";
import type { LeagueEntry, LeagueSeason } from "../../../../src/modes/league/sdk";
import { battlesFor, readEntryCost } from "../../../../src/modes/league/sdk/entry-cost";
import { useChainTime } from "../../chain/clock";
import { useAddress, useIsGuest } from "../../chain/session";
import { etherOf, useRead } from "../../chain/use-read";
import { countOf, showCost, showEth } from "../../lib/format";
import { href } from "../../lib/route";
import { UserText } from "../../ui/names";
import { type Offer, useChosenDeck, useOffer } from "./deck-choice";
import { LeagueOver } from "./league-over";
import { NextStep } from "./next-step";
import { PlayButton } from "./play-button";
import { battlesOf, canEnter, CURRENT_SEASON, isLeagueOver } from "./reads";

interface HomePlayProps {
  /** Shown until the deck and the fee are known, and while no season can be entered. */
  meanwhile: ComponentChildren;
}

/** A guest has no wallet that shows the balance. An entry that would be refused has no estimate. */
function GuestFunds({ address, entry }: { address: string; entry: LeagueEntry }) {
  const balance = useRead(etherOf(address)).value;
  const cost = useRead(
    {
      key: ["entry cost", address, entry, String(balance)],
      read: (chain) => readEntryCost(chain, address, entry).catch(() => null),
    },
    { enabled: Boolean(balance) },
  ).value;
  if (!balance) return null;
  return (
    <p class="note">
      You have {showEth(balance)}
      {cost && `, enough for about ${countOf(battlesFor(balance, cost), "battle")}`}.
    </p>
  );
}

function ChosenPlay({ address, seasonId, choices, entryFee }: Offer & { address: string; seasonId: number }) {
  const [{ entry, text }] = useChosenDeck(choices);
  const isGuest = useIsGuest();
  const hasPlayed = Boolean(useRead(battlesOf(seasonId, address, 1)).value?.length);
  return (
    <>
      <div class="home-play">
        <p>
          With <UserText text={text} />, for {showCost(entryFee)}. <a href={href("league")}>Choose another deck</a>
        </p>
        <PlayButton entry={entry}>Play a ranked battle</PlayButton>
        {isGuest && <GuestFunds address={address} entry={entry} />}
      </div>
      {hasPlayed && <NextStep address={address} />}
    </>
  );
}

function SeasonPlay({
  season,
  meanwhile,
}: HomePlayProps & { season: Pick<LeagueSeason, "id" | "formatId" | "house"> }) {
  const [address, offer] = [useAddress(), useOffer(season).value];
  return offer && address ? (
    <ChosenPlay key={address} address={address} seasonId={season.id} {...offer} />
  ) : (
    <>{meanwhile}</>
  );
}

/** The home page's button, which enters with the deck that was chosen in the league, and then the step after that. */
export function HomePlay({ meanwhile }: HomePlayProps) {
  const [current, now] = [useRead(CURRENT_SEASON).value, useChainTime()];
  if (current && isLeagueOver(current, now ?? current.start)) return <LeagueOver />;
  if (!current || !canEnter(current, now ?? current.start)) return <>{meanwhile}</>;
  return <SeasonPlay season={current} meanwhile={meanwhile} />;
}
