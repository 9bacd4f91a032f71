import { formatAmount } from "../../../core/formats";
import { type Connection, forGame, type Need, readSeedExpiry, readToken } from "../../../core/sdk";
import { enteredAmong } from "../../../earlier/tournaments/contract";
import { hasEarlierTournaments, readTournamentSettings, tournamentsContract } from "./contract";
import { isDuel, readLiveTournaments, readTournament, readTournamentEntries } from "./records";
import { readTournamentDues } from "./settle";

const IDS_PER_PAGE = 500;

/** The ids of the tournaments in which an account still has an entry that is not knocked out, paid or refunded. */
export async function readUnfinished(connection: Connection, account: string): Promise<number[]> {
  const contract = tournamentsContract(connection);
  if (await hasEarlierTournaments(connection)) {
    return enteredAmong(contract, account, await readLiveTournaments(connection));
  }
  const found: number[] = [];
  for (let offset = 0, count = 1; offset < count; offset += IDS_PER_PAGE) {
    const { ids, total } = await contract.unfinishedOf(account, offset, IDS_PER_PAGE);
    found.push(...ids.map(Number));
    count = Number(total);
  }
  return found.sort((a, b) => a - b);
}

/** The ids of the tournaments that have invited an account, and that it can still enter. */
export async function readInvitations(connection: Connection, account: string): Promise<number[]> {
  const found = new Set<number>();
  for (let skip = 0, goesOn = !(await hasEarlierTournaments(connection)); goesOn; skip += IDS_PER_PAGE) {
    const { ids, hasMore } = await tournamentsContract(connection).invitationsOf(account, skip, IDS_PER_PAGE);
    for (const id of ids) found.add(Number(id));
    goesOn = hasMore;
  }
  return [...found];
}

async function invitationNeeds(connection: Connection, ids: number[]): Promise<Need[]> {
  if (ids.length === 0) return [];
  const { decimals, symbol } = await readToken(connection, (await readTournamentSettings(connection)).ppdex);
  const needs: Need[] = [];
  for (const id of ids) {
    const tournament = await readTournament(connection, id);
    const stake = formatAmount(tournament.stake, decimals);
    const [event, isStaked] = [isDuel(tournament) ? "duel" : "tournament", tournament.stake > 0n];
    needs.push({
      id: `enter tournament ${id}`,
      kind: "invitation",
      text: `${tournament.creator} invites you to ${event} ${id}${isStaked ? `, for a stake of ${stake} ${symbol}` : ""}.`,
      deadline: tournament.closesAt,
      command: `tournament enter ${id} DECK${isStaked ? ` --stake ${stake}` : ""}`,
      route: `tournaments/${id}`,
    });
  }
  return needs;
}

async function entryNeeds(connection: Connection, id: number, account: string): Promise<Need[]> {
  const { phase, closesAt, openingSeconds, ticket, entered } = await readTournament(connection, id);
  const need = (kind: "open" | "settle", text: string, deadline: number | null, flags = ""): Need[] => [
    {
      id: `${kind} tournament ${id}`,
      kind,
      text,
      deadline: deadline ?? undefined,
      command: `tournament ${kind} ${id}${flags}`,
      route: `tournaments/${id}`,
    },
  ];
  if (phase === "opening") {
    const entries = await readTournamentEntries(connection, id);
    const isSealed = entries.some(({ player, isOpen }) => player === account && !isOpen);
    return isSealed ? need("open", `Open your deck in tournament ${id}.`, closesAt + openingSeconds) : [];
  }
  if (phase === "refunding" || (phase === "due" && entered < 2)) {
    return need("settle", `Tournament ${id} is called off. Settle it to get your refund.`, null);
  }
  if (phase !== "due" && phase !== "playing") return [];
  const expiry = ticket === null ? null : await readSeedExpiry(forGame(connection, "pepemon"), ticket);
  return need("settle", `Settle tournament ${id}.`, expiry, " --wait");
}

/** An account's decks to open, invitations, tournaments to settle, and what could not be delivered to it. */
export async function readTournamentNeeds(connection: Connection, account: string): Promise<Need[]> {
  const needs = await invitationNeeds(connection, await readInvitations(connection, account));
  for (const id of await readUnfinished(connection, account))
    needs.push(...(await entryNeeds(connection, id, account)));
  const { fees, stakes } = await readTournamentDues(connection, account);
  if (fees + stakes === 0n) return needs;
  const text = "Collect what the tournaments could not deliver to you.";
  return [
    ...needs,
    { id: "collect tournament dues", kind: "collect", text, command: "tournament claim", route: "claims" },
  ];
}
