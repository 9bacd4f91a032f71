import type { Connection } from "../../../../src/core/sdk";
import {
  hasTournamentEnded,
  settleTournament,
  type TournamentDetails,
  tournamentEntryFee,
  unlockTime,
  verifyTournament,
} from "../../../../src/modes/tournaments/sdk";
import { useAddress } from "../../chain/session";
import { useRead } from "../../chain/use-read";
import { listOf, showCost } from "../../lib/format";
import { allOf } from "../../lib/use-task";
import { CopyLink } from "../../ui/copy-link";
import { NeedsAccount } from "../../ui/guards";
import { Facts, Page, Panel } from "../../ui/layout";
import { Address, UserText } from "../../ui/names";
import { Batched } from "../../ui/pager";
import { Deadline, SeedWait } from "../../ui/seed-wait";
import { SendButton } from "../../ui/send-button";
import { Empty, Loaded } from "../../ui/status";
import { Ticket } from "../../ui/ticket";
import { Checked } from "../../ui/verdict";
import { showTokens } from "../pepemon/tokens";
import { CheckedTournament } from "./checked-tournament";
import { EntryForm } from "./entering";
import { describeEnding } from "./news";
import { OpenUnlocked, OpenWithSecret, OwnEntry } from "./own-entry";
import { Phase, titleOf } from "./phase";
import { PlayedBracket } from "./played-bracket";
import { previewOf, tournamentOf, useTournamentSetup, type TournamentSetup } from "./reads";

interface Shown {
  tournament: TournamentDetails;
  setup: TournamentSetup;
}

const SHARE_NAMES = ["champion", "runner-up", "semi-finals", "quarter-finals"];

function YourPart({ tournament, setup, address }: Shown & { address: string }) {
  const { phase, entries, places, invited } = tournament;
  const own = entries.find(({ player }) => player === address);
  if (own) return <OwnEntry tournament={tournament} entry={own} />;
  if (phase !== "entering") return <p>Entry has closed.</p>;
  if (setup.whyClosed) return <p>{setup.whyClosed}</p>;
  if (entries.length >= places) return <p>Every place is taken.</p>;
  if (invited.length > 0 && !invited.includes(address))
    return <p>This tournament is by invitation only, and this account is not invited.</p>;
  return <EntryForm setup={setup} tournament={tournament} address={address} />;
}

/** The seed has decided every game, so they are shown before anyone settles them. */
function Preview({ id, ticket }: { id: number; ticket: number }) {
  const played = useRead(previewOf(id, ticket)).value;
  return played ? <PlayedBracket played={played} matches={played.trace.matches} /> : null;
}

function NextStep({ tournament }: Pick<Shown, "tournament">) {
  const { id, phase, ticket, opened, entered } = tournament;
  const settle = (chain: Connection) =>
    settleTournament(chain, id).then(({ transactions }) =>
      transactions.length > 0 ? "Done." : "Someone else has already taken this step.",
    );
  const button = (text: string) => (
    <SendButton id={`settle tournament ${id}`} action={settle}>
      {text}
    </SendButton>
  );
  if (phase !== "playing" || ticket === null) {
    return (
      <>
        <p class="note">A keeper (a bot that finishes games) will take the next step, or you can take it yourself.</p>
        {button(phase === "refunding" || entered < 2 ? "Send the stakes back" : "Start the tournament")}
      </>
    );
  }
  return (
    <>
      <SeedWait game="pepemon" ticket={ticket}>
        {(seed) => (
          <>
            {button(seed === "ready" ? "Settle the games" : "Send the stakes back")}
            {seed === "ready" && opened >= 2 && <Preview id={id} ticket={ticket} />}
          </>
        )}
      </SeedWait>
      <Deadline
        game="pepemon"
        ticket={ticket}
        cost="If nobody settles the tournament by then, it is called off, and each player whose deck was opened gets their stake back."
      />
    </>
  );
}

function Ended({ tournament, setup }: Shown) {
  const { id } = tournament;
  const check = useRead({ key: ["check tournament", id], read: (chain) => verifyTournament(chain, id) });
  const ending = describeEnding(tournament, useAddress() ?? "", setup.ppdex);
  return (
    <>
      {ending && <h2>{ending}</h2>}
      <Checked task={check}>{check.value && <CheckedTournament verdict={check.value} />}</Checked>
    </>
  );
}

function Stage({ tournament, setup }: Shown) {
  const { id, phase } = tournament;
  if (hasTournamentEnded(tournament)) return <Ended tournament={tournament} setup={setup} />;
  if (phase !== "entering" && phase !== "opening") {
    return (
      <Panel title="Next step" class="centred">
        <NextStep tournament={tournament} />
      </Panel>
    );
  }
  return (
    <Panel title="Your entry" icon="shield">
      <NeedsAccount purpose={phase === "entering" ? "enter" : "open your deck"}>
        {(address) => <YourPart tournament={tournament} setup={setup} address={address} />}
      </NeedsAccount>
      {phase === "opening" && (
        <>
          <OpenUnlocked id={id} unlocksAt={unlockTime(setup.settings.timelock, tournament.closesAt)} />
          <OpenWithSecret id={id} />
        </>
      )}
    </Panel>
  );
}

function Terms({ tournament, setup: { formats, ppdex, settings, whyClosed } }: Shown) {
  const { formatId, games, stake, shares, entered, opened, ticket, creator, invited } = tournament;
  const isOpeningOver = tournament.phase !== "entering" && tournament.phase !== "opening";
  const stakesInPot = isOpeningOver && entered >= 2 && !whyClosed ? opened : entered;
  const prizes = shares.flatMap((share, index) => (share > 0 ? `${SHARE_NAMES[index]} ${share / 100}%` : []));
  return (
    <Panel title="Terms">
      <Facts
        facts={{
          Format: <UserText text={formats[formatId].name} />,
          "Match length": games === 1 ? "One game" : `Best of ${games}`,
          Stake: stake > 0n ? showCost(stake, ppdex) : "None",
          Pot: stake > 0n ? showTokens(stake * BigInt(stakesInPot), ppdex) : undefined,
          "Entry fee": showCost(tournamentEntryFee(settings, games)),
          "Made by": <Address address={creator} />,
          "Decided by": ticket === null ? undefined : <Ticket game="pepemon" ticket={ticket} />,
        }}
      />
      {stake > 0n && <p class="note">Prizes: {listOf(prizes)}.</p>}
      {invited.length > 0 && (
        <p class="note">
          Only for {invited.map((address, index) => [index > 0 && ", ", <Address address={address} />])}.
        </p>
      )}
    </Panel>
  );
}

function Players({ tournament: { entries, places, champion }, setup: { ppdex } }: Shown) {
  return (
    <Panel title={`Players: ${entries.length} of ${places}`}>
      {entries.length === 0 && <Empty>Nobody has entered.</Empty>}
      <Batched name="players" items={entries.toSorted((a, b) => Number(b.payout - a.payout))} size={16}>
        {(shown) => (
          <ul class="lines">
            {shown.map(({ index, player, isOpen, payout }) => (
              <li key={index}>
                <Address address={player} />
                {payout > 0n && <b>{showTokens(payout, ppdex)}</b>}
                <span class="pill">{index === champion ? "Champion" : isOpen ? "Open" : "Sealed"}</span>
              </li>
            ))}
          </ul>
        )}
      </Batched>
    </Panel>
  );
}

export function TournamentPage({ id }: { id: number }) {
  const read = useRead(tournamentOf(id));
  // A format that was added a moment ago may not have been read yet.
  const task = allOf(
    [read, useTournamentSetup()],
    (tournament, setup) => setup.formats[tournament.formatId] && { tournament, setup },
  );
  return (
    <Page
      title={read.value ? titleOf(read.value) : `Tournament ${id}`}
      lead={read.value && <Phase tournament={read.value} />}
      actions={<CopyLink />}
    >
      <Loaded task={task}>
        {(shown) => (
          <>
            <Stage {...shown} />
            <div class="columns">
              <Terms {...shown} />
              <Players {...shown} />
            </div>
          </>
        )}
      </Loaded>
    </Page>
  );
}
