// An entry's secret and its hash. docs/tournaments.md gives the bytes.
import { AbiCoder, concat, getBytes, hexlify, keccak256, toBeHex, toNumber } from "ethers";
import { InputError } from "../../../core/engine";
import { addressesOf, type Connection } from "../../../core/sdk";
import { CARD_ID_BYTES } from "../../../earlier/tournaments/envelope";
import { MAX_DECK_SIZE, MIN_DECK_SIZE } from "../../pepemon/engine";
import type { TournamentEntry, TournamentRecord, TournamentTerms } from "./records";

const SALT_BYTES = 32;
export const DESIGN_ID_BYTES = 2;

/** A deck by the ids of its designs. The action cards ascend. */
export interface SealedDeck {
  pepemonId: number;
  actionIds: readonly number[];
}

/** All that opens an entry. */
export interface EntrySecret extends SealedDeck {
  salt: string;
}

const hashOf = (types: string[], values: unknown[]) => keccak256(AbiCoder.defaultAbiCoder().encode(types, values));

/** Stands in for the tournament's id in an entry that is made in the same transaction as the tournament. */
export function termsHash({ formatId, places, games, stake, closesAt, openingSeconds, shares }: TournamentTerms) {
  const words = [formatId, places, games, stake, closesAt, openingSeconds, ...shares];
  return BigInt(hashOf(["uint256[10]"], [words]));
}

export function commitmentOf(connection: Connection, id: number | bigint, player: string, secret: EntrySecret): string {
  const where = [connection.deployment.chainId, addressesOf(connection, "tournaments").tournaments, id, player];
  const types = ["uint256", "address", "uint256", "address", "uint256", "uint256[]", "bytes32"];
  return hashOf(types, [...where, secret.pepemonId, secret.actionIds, secret.salt]);
}

export function secretFits(
  connection: Connection,
  tournament: TournamentRecord,
  { player, commitment }: TournamentEntry,
  secret: EntrySecret | undefined,
): secret is EntrySecret {
  const names = player === tournament.creator ? [tournament.id, termsHash(tournament)] : [tournament.id];
  return secret !== undefined && names.some((id) => commitmentOf(connection, id, player, secret) === commitment);
}

/** The salt, and then two bytes for each card, in hex. */
export function secretToText({ salt, pepemonId, actionIds }: EntrySecret): string {
  return concat([salt, ...[pepemonId, ...actionIds].map((id) => toBeHex(id, DESIGN_ID_BYTES))]);
}

/** Ids of zero are padding. */
export function secretOfBytes(bytes: Uint8Array, idBytes: number): EntrySecret {
  const [pepemonId, ...padded] = Array.from({ length: (bytes.length - SALT_BYTES) / idBytes }, (_, index) =>
    toNumber(bytes.subarray(SALT_BYTES + index * idBytes).subarray(0, idBytes)),
  );
  return { salt: hexlify(bytes.subarray(0, SALT_BYTES)), pepemonId, actionIds: padded.filter((id) => id !== 0) };
}

/** Parses a secret. It accepts any letter case, quotes, and the line breaks that a mail program adds. */
export function secretOfText(text: string): EntrySecret {
  const hex = text.replace(/[\s"']/g, "").replace(/^0x/i, "");
  const idBytes = [DESIGN_ID_BYTES, CARD_ID_BYTES].find((width) => {
    const actions = (hex.length / 2 - SALT_BYTES) / width - 1;
    return Number.isInteger(actions) && actions >= MIN_DECK_SIZE && actions <= MAX_DECK_SIZE;
  });
  if (idBytes === undefined || !/^[0-9a-f]+$/i.test(hex)) {
    throw new InputError("this is not an entry's secret, which is at least 228 hex digits: is a part missing?");
  }
  return secretOfBytes(getBytes(`0x${hex}`), idBytes);
}
