import type { HardhatEthersSigner } from "@nomicfoundation/hardhat-ethers/signers";
import { time } from "@nomicfoundation/hardhat-network-helpers";
import { AbiCoder, type AddressLike, keccak256, MaxUint256, ZeroHash } from "ethers";
import { ethers } from "hardhat";
import type { Fighter } from "../../src/entries/engine";
import type { Tournaments } from "../../typechain-types";
import { connectLocally, localRecord } from "./chain";
import { deployBattleEngine } from "./contracts";
import { addFighter, type DeckCards, deployMint } from "./pepemon";
import { REFERENCE_DUEL, withStats } from "./pepemon-fighters";

export const Phase = {
  Entering: 1n,
  Opening: 2n,
  Due: 3n,
  Playing: 4n,
  Finished: 5n,
  Refunding: 6n,
  Refunded: 7n,
} as const;
/** Odd, so that no division of them comes out even. */
export const [OPEN_FEE, GAME_FEE, STAKE] = [1_000_003n, 500_009n, 1009n];
export const FUNDS = 1_000_000n;
export const [ENTRY_SECONDS, OPENING_SECONDS] = [10_000, 5000];
export const SALT = ethers.id("salt");

/** Short battles that either side can win. */
export const SPARRER = withStats(REFERENCE_DUEL[0], { hp: 12 });

export type Venue = Awaited<ReturnType<typeof deployVenue>>;
export type Terms = { [Field in "formatId" | "places" | "games" | "closesAt" | "openingSeconds"]: number } & {
  stake: bigint;
  shares: [number, number, number, number];
};
/** Its ids are those of designs. An entrant holds no cards. */
export interface Entrant extends DeckCards {
  signer: HardhatEthersSigner;
  address: string;
}

/** Tournaments on a bare mint, with a token of quirks. Without an `entropy`, a test provides the seeds. */
export async function deployVenue(entropy?: AddressLike) {
  const [owner, keeper, ...signers] = await ethers.getSigners();
  const mint = await deployMint();
  const [token, source] = [await ethers.deployContract("StakeToken"), await ethers.deployContract("FixedEntropy")];
  const formats = await ethers.deployContract("Formats", [mint.decks]);
  const timelock = { publicKey: [ZeroHash, ZeroHash, ZeroHash], genesisTime: 1, periodSeconds: 3, marginSeconds: 60 };
  const parts = { decks: mint.decks, formats, entropy: entropy ?? source, ppdex: token };
  const deployed = await ethers.deployContract("Tournaments", [
    { ...parts, openFee: OPEN_FEE, gameFee: GAME_FEE, timelock },
    await deployBattleEngine(),
  ]);
  const tournaments: Tournaments = deployed.connect(keeper);
  return { ...mint, ...parts, token, source, tournaments, owner, keeper, signers };
}

/** Gives an account PPDEX that the tournaments may take. */
export async function equip(venue: Venue, signer: HardhatEthersSigner, designIds: number[]): Promise<Entrant> {
  await venue.token.mint(signer, FUNDS);
  await venue.token.connect(signer).approve(venue.tournaments, MaxUint256);
  const [pepemonId, ...actionIds] = designIds;
  return { signer, address: signer.address, pepemonId, actionIds };
}

export async function equipAll(venue: Venue, count: number, fighter: Fighter = SPARRER) {
  const designIds = await addFighter(venue, fighter);
  const players: Entrant[] = [];
  for (const signer of venue.signers.slice(0, count)) players.push(await equip(venue, signer, designIds));
  return { ...venue, players, designIds };
}

export async function termsOf(changes: Partial<Terms> = {}): Promise<Terms> {
  const closesAt = (await time.latest()) + ENTRY_SECONDS;
  const usual = { formatId: 0, places: 16, games: 3, stake: STAKE, closesAt, openingSeconds: OPENING_SECONDS };
  return { ...usual, shares: [5000, 2500, 1500, 1000], ...changes };
}

export async function create({ tournaments }: Venue, changes: Partial<Terms> = {}, invited: string[] = []) {
  await tournaments.create(await termsOf(changes), invited);
  return Number(await tournaments.tournamentCount());
}

/** As docs/tournaments.md gives it. */
export function commitment(
  contract: unknown,
  id: number | bigint,
  { address, pepemonId, actionIds }: Omit<Entrant, "signer">,
  chainId = 31_337,
) {
  const types = ["uint256", "address", "uint256", "address", "uint256", "uint256[]", "bytes32"];
  return keccak256(
    AbiCoder.defaultAbiCoder().encode(types, [chainId, contract, id, address, pepemonId, actionIds, SALT]),
  );
}

export async function enter({ tournaments }: Venue, id: number, player: Entrant, hash?: string, envelope = "0x") {
  const { stake, games } = (await tournaments.tournament(id)).terms;
  return tournaments
    .connect(player.signer)
    .enter(id, stake, hash ?? commitment(tournaments.target, id, player), envelope, {
      value: OPEN_FEE + games * GAME_FEE,
    });
}

export function open({ tournaments }: Venue, id: number, entry: number, { pepemonId, actionIds }: DeckCards) {
  return tournaments.open(id, entry, pepemonId, actionIds, SALT);
}

export async function passTo({ tournaments }: Venue, id: number, end: "entry" | "opening"): Promise<void> {
  const { closesAt, openingSeconds } = (await tournaments.tournament(id)).terms;
  const moment = Number(closesAt + (end === "opening" ? openingSeconds : 0n));
  if ((await time.latest()) < moment) await time.increaseTo(moment);
}

/** A tournament whose opening is over: `players` have entered, and those that `opens` picks are opened. */
export async function due(
  venue: Venue,
  players: Entrant[],
  changes: Partial<Terms> = {},
  opens = (entry: number) => entry >= 0,
) {
  const id = await create(venue, changes);
  for (const player of players) await enter(venue, id, player);
  await passTo(venue, id, "entry");
  for (const [entry, player] of players.entries())
    if (players.length > 1 && opens(entry)) await open(venue, id, entry, player);
  await passTo(venue, id, "opening");
  return id;
}

/** Like `due`, and then started, unless its last opening has done that. */
export async function begun(...[venue, ...rest]: Parameters<typeof due>) {
  const id = await due(venue, ...rest);
  if ((await venue.tournaments.tournament(id)).phase === Phase.Due) await venue.tournaments.start(id);
  return id;
}

/** The SDK's view of a venue. The parts of Pepemon that it lacks have the catalogue's address. */
export async function connectTo(venue: Venue, signer?: HardhatEthersSigner) {
  const [catalogue, cards, decks, formats, ppdex, tournaments, entropy] = await Promise.all(
    [venue.catalogue, venue.cards, venue.decks, venue.formats, venue.token, venue.tournaments, venue.entropy].map(
      (part) => ethers.resolveAddress(part),
    ),
  );
  const absent = { arena: catalogue, renderer: catalogue, coin: catalogue, farm: catalogue, shop: catalogue };
  const record = localRecord(entropy, { pepemon: { ...absent, catalogue, cards, decks, formats, ppdex } });
  return connectLocally({ ...record, tournaments: { tournaments } }, signer);
}
