import { id as hashText, parseEther, toQuantity, Wallet } from "ethers";
import { FORMATS, type StarterDeck } from "../../src/entries/engine";
import * as sdk from "../../src/entries/sdk";
import type { Stage } from "../../test/support/stage";

export const FIRST_BALANCE = parseEther("10");
const STAKE = parseEther("5");
const TOURNAMENT_PLACES = 16;
export const ENTRY_SECONDS = 3600;

export interface Player {
  number: number;
  address: string;
  chain: sdk.Connection;
  starter: StarterDeck;
  deckId?: number;
}

export async function seatPlayers(stage: Stage, reader: sdk.Connection, count: number): Promise<Player[]> {
  const { starters } = FORMATS.standard;
  const players = Array.from({ length: count }, (_, number) => {
    const wallet = new Wallet(hashText(`soak player ${number}`));
    return {
      number,
      address: wallet.address,
      chain: sdk.withSigner(reader, wallet),
      starter: starters[number % starters.length],
    };
  });
  for (const { address } of players) await stage.node.send("anvil_setBalance", [address, toQuantity(FIRST_BALANCE)]);
  return players;
}

const everyone = <T>(players: Player[], act: (player: Player) => Promise<T>) => Promise.all(players.map(act));

function inGroupsOf(size: number, players: Player[]): Player[][] {
  return players
    .flatMap((_, i) => (i % size === 0 ? [players.slice(i, i + size)] : []))
    .filter(({ length }) => length > 1);
}

/** Seven cards on average, so that a thousand players leave some unsold. */
export const buyLotteryCards = (players: Player[]) =>
  everyone(players, ({ chain, number }) => sdk.mintDemmortalCards(chain, 1 + (number % 13)));

async function joinGame(player: Player): Promise<void> {
  const { chain, number, starter } = player;
  await sdk.enterLeague(chain);
  await sdk.takeFromFaucet(chain);
  await sdk.buyKit(chain, starter.name);
  player.deckId = (await sdk.createDeck(chain, starter.name, starter)).deckId;
  await sdk.buyPacks(chain, 1 + (number % 2));
  if (number % 4 === 0) await sdk.stakePpdex(chain, STAKE);
  if (number % 10 === 0) await sdk.fundLeague(chain, 1, BigInt(number + 1) * 1_000_000_000_000_007n);
}

async function meet([first, second]: Player[]): Promise<unknown> {
  const offer = { opponent: second.address, deckId: first.deckId as number };
  const { challengeId } = await sdk.makeChallenge(first.chain, offer);
  return sdk.acceptChallenge(second.chain, await sdk.readChallenge(second.chain, challengeId), second.deckId as number);
}

/** They enter with a timelock and go away. */
async function holdTournament(entrants: Player[]): Promise<void> {
  const terms = {
    formatId: 1,
    places: TOURNAMENT_PLACES,
    stake: STAKE + 1n,
    entrySeconds: ENTRY_SECONDS,
    openingSeconds: 6 * ENTRY_SECONDS,
  };
  const { tournamentId } = await sdk.createTournament(entrants[0].chain, terms);
  for (const { chain, starter } of entrants) await sdk.enterTournament(chain, tournamentId, starter, terms);
}

/** Newcomers try every mode of Pepemon, all at once, while those of the day before play the league with their own decks. */
export async function playDay(newcomers: Player[], returning: Player[]): Promise<void> {
  await Promise.all([
    everyone(newcomers, joinGame),
    everyone(returning, ({ chain, deckId }) => sdk.enterLeague(chain, { deckId: deckId as number })),
  ]);
  await Promise.all(inGroupsOf(2, newcomers).map(meet));
  await Promise.all(
    inGroupsOf(
      TOURNAMENT_PLACES,
      newcomers.filter(({ number }) => number % 2 === 0),
    ).map(holdTournament),
  );
}

/** Each takes out all that is theirs. */
export async function leaveGame(players: Player[]): Promise<void> {
  for (const { chain, address, number } of players) {
    if ((await sdk.readPrizes(chain, address)).length > 0) await sdk.claimPrizes(chain);
    if ((await sdk.readLeagueDues(chain, address)).total > 0n) await sdk.claimLeagueDues(chain);
    if (number % 4 === 0) await sdk.unstakePpdex(chain, "all");
  }
}
