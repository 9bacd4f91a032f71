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
import { enteredBy, TOURNAMENTS_PER_PAGE, tournamentsOn, useTournamentSetup, type TournamentSetup } from "./reads";
import { RelayChoice } from "./timelock";

const HOW_IT_WORKS = {
  Seal: "You enter with a sealed (hidden) deck, so nobody can pick a deck to beat yours. You can borrow every legal card.",
  Open: "After entry closes, the decks are opened. You can open yours, or a keeper opens it with a key that the drand network publishes only then (a timelock).",
  Draw: "Only then is a random seed requested. It decides the bracket and every game.",
  Win: "Prizes are sent as they are won, and your browser replays every game to check it.",
};

function Lines({ tournaments, setup }: { tournaments: readonly TournamentRecord[]; setup: TournamentSetup }) {
  return (
    <ul class="lines">
      {tournaments.map((tournament) => (
        <li key={tournament.id}>
          <div>
            <a href={href("tournaments", tournament.id)}>{titleOf(tournament)}</a>
            <div class="note">
              <UserText text={setup.formats[tournament.formatId]?.name ?? ""} />, {tournament.entered} of{" "}
              {tournament.places} players{tournament.isByInvitation && " by invitation"},{" "}
              {tournament.stake > 0n ? `${showCost(tournament.stake, setup.ppdex)} each` : "no stake"}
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

function Lists({ setup }: { setup: TournamentSetup }) {
  const [page, setPage] = useState(0);
  const address = useAddress();
  const own = useRead(address ? enteredBy(address) : undefined).value ?? [];
  const all = useRead(tournamentsOn(page));
  return (
    <div class="stack">
      {own.length > 0 && (
        <Panel title="Yours">
          <Lines tournaments={own} setup={setup} />
        </Panel>
      )}
      <Panel title="All tournaments" icon="crown">
        <Loaded task={all}>
          {({ tournaments, total }) => (
            <>
              {total === 0 ? (
                <Empty>There is no tournament yet.</Empty>
              ) : (
                <Lines tournaments={tournaments} setup={setup} />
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
      lead="Knockout tournaments with secret decks. Nobody sees your deck until every player has chosen theirs."
    >
      <Loaded task={useTournamentSetup()}>
        {(setup) => (
          <div class="columns">
            <Lists setup={setup} />
            {setup.whyClosed ? (
              <Panel title="No new tournaments">
                <p>{setup.whyClosed}</p>
                <RelayChoice timelock={setup.settings.timelock} />
              </Panel>
            ) : (
              <div class="stack">
                <Panel title="Challenge a friend" icon="sword">
                  <NeedsAccount purpose="make a sealed duel">
                    {(address) => <DuelForm setup={setup} address={address} />}
                  </NeedsAccount>
                </Panel>
                <Panel title="Create a tournament" icon="plus">
                  <TournamentForm setup={setup} />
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
