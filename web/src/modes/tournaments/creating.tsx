import { useState } from "preact/hooks";
import { printable } from "../../../../src/core/formats";
import type { Connection } from "../../../../src/core/sdk";
import type { DeckList } from "../../../../src/modes/pepemon/engine";
import { createAndEnter, createTournament, duelTerms, parsePrizeShares } from "../../../../src/modes/tournaments/sdk";
import { useSession } from "../../chain/session";
import type { Outcome } from "../../chain/transactions";
import { href } from "../../lib/route";
import { ifValid, typedAddress, typedAmount, typedNumber } from "../../lib/typed";
import { ContractsVerdict } from "../../ui/contracts-verdict";
import { Form, SelectField, TextField } from "../../ui/forms";
import { SendButton } from "../../ui/send-button";
import { enterAndKeepSecret, UNKNOWN_ID, useEntryTerms } from "./entering";
import type { TournamentSetup } from "./reads";
import { useSealedDeck } from "./sealed-decks";
import { RelayChoice } from "./timelock";

const DURATIONS = {
  300: "5 minutes",
  3600: "1 hour",
  21_600: "6 hours",
  86_400: "1 day",
  259_200: "3 days",
  604_800: "1 week",
};
const GAMES = { 1: "One game", 3: "Best of 3", 5: "Best of 5" };
/** The contract requires the time for opening decks to be at least this many timelock margins. */
const MARGINS_TO_OPEN = 3;

/** The fields that a tournament and a duel share. */
function useTerms({ formats, ppdex, settings }: TournamentSetup) {
  const openings = Object.entries(DURATIONS).filter(
    ([seconds]) => Number(seconds) >= MARGINS_TO_OPEN * settings.timelock.marginSeconds,
  );
  const [format, setFormat] = useState(String(Math.min(1, formats.length - 1)));
  const [stake, setStake] = useState("");
  const [games, setGames] = useState("3");
  const [entry, setEntry] = useState("3600");
  const [opening, setOpening] = useState(() => String(Math.max(86_400, Number(openings[0][0]))));
  const fields = (
    <>
      <SelectField
        label="Format"
        value={format}
        onChange={setFormat}
        options={formats.map(({ id, name }) => [String(id), printable(name)])}
      />
      <TextField
        label={`Stake in ${printable(ppdex.symbol)}`}
        inputMode="decimal"
        placeholder="0"
        value={stake}
        onChange={setStake}
      />
      <SelectField label="Match length" value={games} onChange={setGames} options={Object.entries(GAMES)} />
      <SelectField label="Entry closes in" value={entry} onChange={setEntry} options={Object.entries(DURATIONS)} />
      <SelectField label="Time to open decks" value={opening} onChange={setOpening} options={openings} />
    </>
  );
  const chosen = {
    formatId: Number(format),
    games: Number(games),
    entrySeconds: Number(entry),
    openingSeconds: Number(opening),
  };
  return { fields, chosen, typedStake: () => typedAmount(stake.trim() || "0", "the stake", ppdex.decimals) };
}

const outcome = (id: number, text: string): Outcome => ({
  text,
  next: { label: "Go to it", href: href("tournaments", id), follow: true },
});

export function TournamentForm({ setup }: { setup: TournamentSetup }) {
  const { fields, chosen, typedStake } = useTerms(setup);
  const [places, setPlaces] = useState("8");
  const [shares, setShares] = useState("60, 25, 15");
  const [invited, setInvited] = useState("");
  async function create(chain: Connection) {
    const addresses = invited.split(/[\s,;]+/).filter(Boolean);
    const { tournamentId: id } = await createTournament(chain, {
      ...chosen,
      stake: typedStake(),
      places: typedNumber(places, "the number of places"),
      shares: parsePrizeShares(shares),
      invited: addresses.map((text, index) => typedAddress(text, `invited player ${index + 1}`)),
    });
    return outcome(id, `Tournament ${id} takes entries.`);
  }
  return (
    <>
      <Form>
        <TextField label="Places" inputMode="numeric" value={places} onChange={setPlaces} />
        {fields}
        <TextField label="Prize shares in %" value={shares} onChange={setShares} />
        <TextField label="Only for these addresses" placeholder="Everyone" value={invited} onChange={setInvited} />
        <SendButton id="create tournament" action={create}>
          Create
        </SendButton>
        <ContractsVerdict mode="tournaments" />
      </Form>
      <p class="note">
        The prize shares go, in order, to the champion, the runner-up, the losing semi-finalists and the losing
        quarter-finalists. Players who lose in the same round split their share. You cannot change a tournament after
        you create it.
      </p>
    </>
  );
}

export function DuelForm({ setup, address }: { setup: TournamentSetup; address: string }) {
  const { fields, chosen, typedStake } = useTerms(setup);
  const [foe, setFoe] = useState("");
  const { list, field, note } = useSealedDeck(address, setup.formats[chosen.formatId]);
  const typed = () => ({ ...chosen, stake: typedStake(), foe: typedAddress(foe, "your friend's address") });
  const offer = ifValid(typed);
  const closesAt = (useSession().network.link?.head.timestamp ?? 0) + chosen.entrySeconds;
  const terms = { ...chosen, stake: offer?.stake ?? 0n, closesAt };
  const { opensAlone, confirm } = useEntryTerms(setup, terms, { after: chosen.entrySeconds }, true);
  async function challenge(chain: Connection) {
    const duel = await duelTerms(chain, typed());
    const id = await enterAndKeepSecret(chain, UNKNOWN_ID, (relayed, onSecret) =>
      createAndEnter(relayed, duel, list as DeckList, { opensAlone, onSecret }),
    );
    return outcome(id, "Your deck is sealed. Send your friend this page's link.");
  }
  return (
    <>
      <Form>
        <TextField label="Friend's address" placeholder="0x…" value={foe} onChange={setFoe} />
        {fields}
        {field}
        <SendButton id="duel" action={challenge} confirm={offer && confirm} unavailable={!list}>
          Challenge
        </SendButton>
        <ContractsVerdict mode="tournaments" />
      </Form>
      {note}
      <RelayChoice timelock={setup.settings.timelock} />
    </>
  );
}
