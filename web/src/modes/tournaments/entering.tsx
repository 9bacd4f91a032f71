import { useState } from "preact/hooks";
import { accountOf, addressesOf, type Connection, readHeader } from "../../../../src/core/sdk";
import type { DeckList } from "../../../../src/modes/pepemon/engine";
import {
  enterTournament,
  isDuel,
  type SealedEntry,
  timelockWarnings,
  tournamentEntryFee,
  type TournamentRecord,
  whyNoTimelock,
} from "../../../../src/modes/tournaments/sdk";
import { ANY_TIME } from "../../chain/read";
import { useIsGuest } from "../../chain/session";
import { useRead } from "../../chain/use-read";
import { capitalised, showCost, showDate } from "../../lib/format";
import { browserStorage, randomId } from "../../lib/storage";
import { ContractsVerdict } from "../../ui/contracts-verdict";
import { Form } from "../../ui/forms";
import { type Confirmation, SendButton } from "../../ui/send-button";
import type { TournamentSetup } from "./reads";
import { useSealedDeck } from "./sealed-decks";
import { RelayChoice, timelockRelays, withRelays } from "./timelock";

type EntryTerms = Pick<TournamentRecord, "stake" | "games" | "closesAt" | "openingSeconds">;

/** Each attempt to enter keeps a secret of its own, since one that seemed to fail may yet be mined. */
export function secretPrefix(chain: Connection, id: number, player: string): string {
  return `entry-secret/${chain.deployment.chainId}/${addressesOf(chain, "tournaments").tournaments}/${id}/${player}/`;
}

/** The tournaments that this tab has entered. A duel among them is opened without another press. */
export const enteredHere = new Set<number>();

/** The id under which a secret is stored when its tournament is created in the same action, and has no id yet. */
export const UNKNOWN_ID = 0;

/** Enters through `enter`, and keeps the secret in this browser before anything is paid. */
export async function enterAndKeepSecret(
  chain: Connection,
  id: number,
  enter: (chain: Connection, onSecret: (secret: string) => void) => Promise<SealedEntry>,
): Promise<number> {
  const key = secretPrefix(chain, id, await accountOf(chain)) + randomId();
  const { tournamentId } = await enter(withRelays(chain), (secret) => browserStorage.set(key, secret));
  enteredHere.add(tournamentId);
  return tournamentId;
}

/**
 * What a player is told before paying, and whether they must then open the deck alone.
 * @param closing When entry closes or, for a tournament that is yet to be made, in how many seconds.
 */
export function useEntryTerms(
  { settings, ppdex }: TournamentSetup,
  { stake, games, closesAt, openingSeconds }: EntryTerms,
  closing: { at: number } | { after: number },
  opensAtOnce: boolean,
): { opensAlone: boolean; confirm: Confirmation } {
  const isGuest = useIsGuest();
  const [takesRisk, setTakesRisk] = useState(false);
  const obstacle = useRead({
    key: ["timelock", timelockRelays.use(), closing],
    async read(chain) {
      const at = "at" in closing ? closing.at : (await readHeader(chain, "latest")).timestamp + closing.after;
      return (await whyNoTimelock(withRelays(chain), settings.timelock, at)) ?? null;
    },
    staleAt: (reason) => (reason && timelockRelays.get() ? ANY_TIME : undefined),
  }).value;
  const [from, until] = [closesAt, closesAt + openingSeconds].map(showDate);
  const fee = showCost(tournamentEntryFee(settings, games));
  const risksStake = Boolean(obstacle) && stake > 0n;
  const warning = (
    <>
      <p>
        You pay {stake > 0n && `a stake of ${showCost(stake, ppdex)} and `}a fee of {fee}, and cannot withdraw. Any
        unused part of the fee is refunded.
        {!isGuest && " Your wallet first asks for a signature, from which the deck's secret key is made."}
        {opensAtOnce && " Once both players have entered, this page asks you to open your deck."}
      </p>
      {obstacle === undefined && <p>Checking the timelock…</p>}
      {obstacle === null && (
        <p>
          You may stay offline: any keeper can open your deck shortly after {from}. If none has by {until}, you are out.{" "}
          {timelockWarnings(settings.timelock)}
        </p>
      )}
      {obstacle && (
        <p>
          {capitalised(obstacle)}, so no keeper can open your deck.{" "}
          <b>
            You must come back between {from} and {until} to open it
          </b>
          , or you are out and lose your stake.
        </p>
      )}
      {risksStake && (
        <label class="row">
          <input type="checkbox" checked={takesRisk} onChange={() => setTakesRisk(!takesRisk)} /> Stake without a
          timelock
        </label>
      )}
    </>
  );
  const answer = obstacle ? "Enter, and I will come back" : "Seal and enter";
  return {
    opensAlone: Boolean(obstacle),
    confirm: {
      title: "Enter with a sealed deck?",
      warning,
      answer,
      isIncomplete: obstacle === undefined || (risksStake && !takesRisk),
    },
  };
}

export function EntryForm({
  setup,
  tournament,
  address,
}: {
  setup: TournamentSetup;
  tournament: TournamentRecord;
  address: string;
}) {
  const { id, formatId, stake, closesAt } = tournament;
  const { list, field, note } = useSealedDeck(address, setup.formats[formatId]);
  const { opensAlone, confirm } = useEntryTerms(setup, tournament, { at: closesAt }, isDuel(tournament));
  const action = (chain: Connection) =>
    enterAndKeepSecret(chain, id, (relayed, onSecret) =>
      enterTournament(relayed, id, list as DeckList, { stake, opensAlone, onSecret }),
    ).then(() => `You are in tournament ${id}.`);
  return (
    <>
      <Form>
        {field}
        <SendButton id={`enter tournament ${id}`} action={action} confirm={confirm} unavailable={!list}>
          Enter
        </SendButton>
        <ContractsVerdict mode="tournaments" />
      </Form>
      {note}
      <RelayChoice timelock={setup.settings.timelock} />
    </>
  );
}
