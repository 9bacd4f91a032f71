import { getBytes } from "ethers";
import { InputError } from "../../../core/engine";
import {
  addressesOf,
  atBlock,
  collectExpiry,
  type Collector,
  type Connection,
  forGame,
  readFinalized,
  requireAll,
  requireAskedFor,
  requireWiring,
  type Verification,
  verifyOnChain,
} from "../../../core/sdk";
import { designIdsOfVersion } from "../../../earlier/tournaments/proof";
import {
  battleEngineOf,
  formatsContract,
  OPEN_FORMAT_ID,
  readDesigns,
  readVersionCards,
  requireModeWiring,
} from "../../pepemon/sdk";
import { hasEarlierTournaments, tournamentsContract } from "./contract";
import { tournamentChecker, type TournamentEvidence, type TournamentReplay } from "./proof";
import { hasTournamentEnded, readEntryDesignIds, readTournament, readTournamentDetails } from "./records";

/** What `verifyTournament` gives. */
export type TournamentVerification = Verification<TournamentEvidence, TournamentReplay>;

async function requireTournamentWiring(chain: Connection): Promise<void> {
  const { catalogue } = addressesOf(chain, "pepemon");
  const settings = await tournamentsContract(chain).settings();
  await requireModeWiring(chain, "the tournaments'", settings);
  requireWiring("the tournaments' formats contract", settings.formats, await formatsContract(chain).getAddress());
  requireWiring("the formats' catalogue", await formatsContract(chain).CATALOGUE(), catalogue);
}

async function readLimits(chain: Connection, formatId: number): Promise<number[] | null> {
  return formatId === OPEN_FORMAT_ID ? null : [...getBytes((await formatsContract(chain).format(formatId)).limits)];
}

async function tournamentCollector(connection: Connection, id: number): Promise<Collector<TournamentEvidence>> {
  const contract = await tournamentsContract(connection).getAddress();
  const { decks, cards, catalogue } = addressesOf(connection, "pepemon");
  const formats = await formatsContract(connection).getAddress();
  return {
    contracts: { Tournaments: contract, Decks: decks, Formats: formats, PepemonCards: cards, Catalogue: catalogue },
    called: battleEngineOf(connection, "Tournaments"),
    async collect(chain, seedOf) {
      await requireTournamentWiring(chain);
      const details = await readTournamentDetails(chain, id);
      requireAskedFor("tournament", id, details);
      const { phase, games, stake, shares, ticket, seating, winners, gamesHash } = details;
      if (phase !== "finished" && phase !== "refunded") throw new InputError(`tournament ${id} has not ended yet`);
      const limits = await readLimits(chain, details.formatId);
      const isEarlier = await hasEarlierTournaments(chain);
      const designCount = isEarlier ? undefined : Number(await tournamentsContract(chain).designCountOf(id));
      const expiry = ticket !== null && phase === "refunded" ? await collectExpiry(chain, ticket) : undefined;
      const seed = ticket !== null && phase === "finished" ? await seedOf(ticket) : undefined;

      // Opened decks and designs never change, and reading 256 of them may outlast a node's state of one block.
      const entries: TournamentEvidence["entries"] = [];
      const used: number[] = [];
      for (const entry of requireAll("entries", details.entered, details.entries)) {
        const version = entry.versionId ? await readVersionCards(connection, entry.versionId) : undefined;
        const designIds = version ? designIdsOfVersion(version) : await readEntryDesignIds(connection, id, entry);
        entries.push({ player: entry.player, deck: version ?? (designIds && { designIds }) });
        used.push(...(designIds ?? []));
      }
      const designs = used.length > 0 ? await readDesigns(connection, used) : {};
      const record = {
        phase,
        seating,
        winners,
        gamesHash,
        payouts: details.entries.map(({ payout }) => String(payout)),
      };
      const facts = {
        contract,
        tournamentId: id,
        games,
        stake: String(stake),
        shares,
        limits,
        entries,
        designs,
        record,
      };
      return {
        ...facts,
        ...(!isEarlier && { designCount }),
        ...(seed && { seed }),
        ...(expiry && { expiry }),
      } as TournamentEvidence;
    },
  };
}

/** Whether the finalized block shows the tournament as ended. It is for an end that used no seed. */
async function hasEndedForGood(connection: Connection, id: number): Promise<boolean> {
  const finalized = await readFinalized(connection);
  if (finalized === undefined) return false;
  return readTournament(atBlock(connection, finalized.number), id).then(hasTournamentEnded, () => false);
}

/**
 * Draws a tournament's bracket from its seed's own source, replays every game with the opened decks, works out the
 * payouts, and compares all that with the contract's record.
 * @example
 * const { status, replay } = await verifyTournament(connection, 1);
 */
export async function verifyTournament(connection: Connection, id: number): Promise<TournamentVerification> {
  connection = forGame(connection, "pepemon");
  const verification = await verifyOnChain(connection, tournamentChecker, await tournamentCollector(connection, id));
  return verification.proof.evidence.seed
    ? verification
    : { ...verification, final: await hasEndedForGood(connection, id) };
}
