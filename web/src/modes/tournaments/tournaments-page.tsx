import { useState } from "preact/hooks";
import type { TournamentRecord } from "../../../../src/modes/tournaments/sdk";
import { useAddress } from "../../chain/session";
import { useRead } from "../../chain/use-read";
import { showCost } from "../../lib/format";
import { href } from "../../lib/route";
import { NeedsAccount } from "../../ui/guards";
import { Page, Panel, Steps } from "../../ui/layout";
import { UserText } from "../../ui/names";
import { Pager } from "../../ui/pager";
import { Empty, Loaded } from "../../ui/status";
import { DuelForm, TournamentForm } from "./creating";
import { Phase, titleOf } from "./phase";
import { enteredBy, TOURNAMENTS_PER_PAGE, tournamentsOn, useVenue, type Venue } from "./reads";
import { RelayChoice } from "./timelock";

const HOW_IT_WORKS = {
  Seal: "You enter with a hash of your deck, so nobody can choose one to beat it. Every legal card is lent to you.",
  Open: "Once entry has closed, the decks are opened: by a keeper, through drand's timelock, or by you.",
  Draw: "Only then is a seed committed. It draws the bracket and plays every game.",
  Win: "Prizes are sent as they are won, and your browser replays every game to check it.",
};

function Lines({ tournaments, venue }: { tournaments: readonly TournamentRecord[]; venue: Venue }) {
  return (
    <ul class="lines">
      {tournaments.map((tournament) => (
        <li key={tournament.id}>
          <div>
            <a href={href("tournaments", tournament.id)}>{titleOf(tournament)}</a>
            <div class="note">
              <UserText text={venue.formats[tournament.formatId]?.name ?? ""} />, {tournament.entered} of{" "}
              {tournament.places} players{tournament.isByInvitation && " by invitation"},{" "}
              {tournament.stake > 0n ? `${showCost(tournament.stake, venue.ppdex)} each` : "no stake"}
            </div>
          </div>
          <span class="pill">
            <Phase tournament={tournament} />
          </span>
        </li>
      ))}
    </ul>
  );
}

function Lists({ venue }: { venue: Venue }) {
  const [page, setPage] = useState(0);
  const address = useAddress();
  const own = useRead(address ? enteredBy(address) : undefined).value ?? [];
  const all = useRead(tournamentsOn(page));
  return (
    <div class="stack">
      {own.length > 0 && (
        <Panel title="Yours">
          <Lines tournaments={own} venue={venue} />
        </Panel>
      )}
      <Panel title="All tournaments" icon="crown">
        <Loaded task={all}>
          {({ tournaments, total }) => (
            <>
              {total === 0 ? (
                <Empty>There is no tournament yet.</Empty>
              ) : (
                <Lines tournaments={tournaments} venue={venue} />
              )}
              <Pager page={page} pages={Math.ceil(total / TOURNAMENTS_PER_PAGE)} onPage={setPage} />
            </>
          )}
        </Loaded>
      </Panel>
    </div>
  );
}

export function TournamentsPage() {
  return (
    <Page
      title="Tournaments"
      lead="Sealed decks and single elimination: nobody sees your deck while they can still choose theirs."
    >
      <Loaded task={useVenue()}>
        {(venue) => (
          <div class="columns">
            <Lists venue={venue} />
            {venue.whyClosed ? (
              <Panel title="No new tournaments">
                <p>{venue.whyClosed}</p>
                <RelayChoice timelock={venue.settings.timelock} />
              </Panel>
            ) : (
              <div class="stack">
                <Panel title="Challenge a friend" icon="sword">
                  <NeedsAccount purpose="make a sealed duel">
                    {(address) => <DuelForm venue={venue} address={address} />}
                  </NeedsAccount>
                </Panel>
                <Panel title="Create a tournament" icon="plus">
                  <TournamentForm venue={venue} />
                </Panel>
              </div>
            )}
          </div>
        )}
      </Loaded>
      <Steps title="How it works" steps={HOW_IT_WORKS} />
    </Page>
  );
}
