import { accountOf, addressesOf, type Connection, readHeader } from "../../../../src/core/sdk";
import type { DeckList } from "../../../../src/modes/pepemon/engine";
import {
  enterTournament,
  timelockWarnings,
  tournamentEntryFee,
  type TournamentRecord,
  whyNoTimelock,
} from "../../../../src/modes/tournaments/sdk";
import { DRIFTING } from "../../chain/read";
import { useRead } from "../../chain/use-read";
import { capitalised, showDate, showEth } from "../../lib/format";
import { browserStorage, randomId } from "../../lib/storage";
import { Form } from "../../ui/forms";
import { type Confirmation, SendButton } from "../../ui/send-button";
import { showTokens } from "../pepemon/tokens";
import type { Venue } from "./reads";
import { useSealedDeck } from "./sealed-decks";
import { RelayChoice, timelockRelays, withRelays } from "./timelock";

type EntryTerms = Pick<TournamentRecord, "stake" | "games" | "closesAt" | "openingSeconds">;

/** Each attempt to enter keeps a secret of its own, since one that seemed to fail may yet be mined. */
export function secretPrefix(chain: Connection, id: number, player: string): string {
  return `entry-secret/${chain.deployment.chainId}/${addressesOf(chain, "tournaments").tournaments}/${id}/${player}/`;
}

export async function enter(chain: Connection, id: number, list: DeckList, stake: bigint, opensAlone: boolean) {
  const key = secretPrefix(chain, id, await accountOf(chain)) + randomId();
  const onSecret = (secret: string) => browserStorage.set(key, secret);
  await enterTournament(withRelays(chain), id, list, { stake, opensAlone, onSecret });
}

/**
 * What a player is told before paying, and whether they must then open the deck alone.
 * @param closing When entry closes or, for a tournament that is yet to be made, in how many seconds.
 */
export function useEntryTerms(
  { settings, ppdex }: Venue,
  { stake, games, closesAt, openingSeconds }: EntryTerms,
  closing: { at: number } | { after: number },
): { opensAlone: boolean; confirm: Confirmation } {
  const hindrance = useRead({
    key: ["timelock", timelockRelays.use(), closing],
    async read(chain) {
      const at = "at" in closing ? closing.at : (await readHeader(chain, "latest")).timestamp + closing.after;
      return (await whyNoTimelock(withRelays(chain), settings.timelock, at)) ?? null;
    },
    staleAt: (reason) => (reason && timelockRelays.get() ? DRIFTING : undefined),
  }).value;
  const [from, until] = [closesAt, closesAt + openingSeconds].map(showDate);
  const fee = showEth(tournamentEntryFee(settings, games));
  const warning = (
    <>
      <p>
        You pay {stake > 0n && `a stake of ${showTokens(stake, ppdex)} and `}a fee of {fee}, and cannot withdraw. Keep
        the deck's cards in this account until it is opened. Your wallet first asks for a signature, which locks the
        deck.
      </p>
      {hindrance === undefined && <p>Checking the timelock…</p>}
      {hindrance === null && (
        <p>
          You may stay offline: any keeper can open your deck shortly after {from}. If none has by {until}, you are out.{" "}
          {timelockWarnings(settings.timelock)}
        </p>
      )}
      {hindrance && (
        <p>
          {capitalised(hindrance)}, so no keeper can open your deck.{" "}
          <b>
            You must come back between {from} and {until} to open it
          </b>
          , or you are out and lose your stake.
        </p>
      )}
    </>
  );
  const answer = hindrance ? "Enter, and I will come back" : "Seal and enter";
  return {
    opensAlone: Boolean(hindrance),
    confirm: { title: "Enter with a sealed deck?", warning, answer, isIncomplete: hindrance === undefined },
  };
}

export function EntryForm({
  venue,
  tournament,
  address,
}: {
  venue: Venue;
  tournament: TournamentRecord;
  address: string;
}) {
  const { id, formatId, stake, closesAt } = tournament;
  const { list, field, note } = useSealedDeck(address, venue.formats[formatId]);
  const { opensAlone, confirm } = useEntryTerms(venue, tournament, { at: closesAt });
  const action = (chain: Connection) =>
    enter(chain, id, list as DeckList, stake, opensAlone).then(() => `You are in tournament ${id}.`);
  return (
    <>
      <Form>
        {field}
        <SendButton id={`enter tournament ${id}`} action={action} confirm={confirm} unavailable={!list}>
          Enter
        </SendButton>
      </Form>
      {note}
      <RelayChoice timelock={venue.settings.timelock} />
    </>
  );
}
