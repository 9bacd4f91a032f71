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
import { enterAndKeepSecret, ID_TO_COME, useEntryTerms } from "./entering";
import type { Venue } from "./reads";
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
/** As the contract demands. */
const MARGINS_TO_OPEN = 3;

/** The fields that a tournament and a duel share. */
function useTerms({ formats, ppdex, settings }: Venue) {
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
      <SelectField label="A match is" value={games} onChange={setGames} options={Object.entries(GAMES)} />
      <SelectField label="Entry closes in" value={entry} onChange={setEntry} options={Object.entries(DURATIONS)} />
      <SelectField label="Opening lasts up to" value={opening} onChange={setOpening} options={openings} />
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

export function TournamentForm({ venue }: { venue: Venue }) {
  const { fields, chosen, typedStake } = useTerms(venue);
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
        The shares are the champion's, the runner-up's, and those that the losers of the semi-finals and of the
        quarter-finals divide. You have no power over a tournament once it is made.
      </p>
    </>
  );
}

export function DuelForm({ venue, address }: { venue: Venue; address: string }) {
  const { fields, chosen, typedStake } = useTerms(venue);
  const [foe, setFoe] = useState("");
  const { list, field, note } = useSealedDeck(address, venue.formats[chosen.formatId]);
  const typed = () => ({ ...chosen, stake: typedStake(), foe: typedAddress(foe, "your friend's address") });
  const offer = ifValid(typed);
  const closesAt = (useSession().network.link?.head.timestamp ?? 0) + chosen.entrySeconds;
  const terms = { ...chosen, stake: offer?.stake ?? 0n, closesAt };
  const { opensAlone, confirm } = useEntryTerms(venue, terms, { after: chosen.entrySeconds }, true);
  async function challenge(chain: Connection) {
    const duel = await duelTerms(chain, typed());
    const id = await enterAndKeepSecret(chain, ID_TO_COME, (relayed, onSecret) =>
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
      <RelayChoice timelock={venue.settings.timelock} />
    </>
  );
}
