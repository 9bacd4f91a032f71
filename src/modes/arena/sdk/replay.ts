import { InputError, openStream } from "../../../core/engine";
import {
  addressesOf,
  compareFields,
  type Connection,
  type Difference,
  entropyContract,
  forGame,
  type Origin,
  peekSeed,
} from "../../../core/sdk";
import {
  type BattleTrace,
  type DeckDesigns,
  type Design,
  fighterOf,
  type Pair,
  playBattle,
} from "../../pepemon/engine";
import {
  type DeckVersion,
  designsOfVersion,
  pileDifferences,
  readDesignsOfVersions,
  readVersionCards,
} from "../../pepemon/sdk";
import { type BattleRecord, readBattle } from "./battles";

/** A battle's inputs, apart from its seed, and the result that the arena recorded. */
export interface BattleFacts {
  arena: string;
  battleId: number;
  versions: Pair<DeckVersion>;
  /** By design id. */
  designs: Partial<Record<number, Design>>;
  record: { players: Pair<string>; winner: number; turns: number; hp: Pair<number> };
}

/** Both decks, and the battle as the engine plays it. A battle that was never fought has no trace. */
export interface BattleReplay {
  /** A trace's card indexes point into `cards`. */
  decks: Pair<DeckDesigns>;
  /** Null for a forfeited or refunded battle, which was never fought. */
  trace: BattleTrace | null;
}

export function requireSettled({ id, status }: BattleRecord): void {
  if (status === "committed") throw new InputError(`battle ${id} is not settled yet`);
}

export async function readBattleFacts(connection: Connection, battle: BattleRecord): Promise<BattleFacts> {
  const { id, players, versionIds, winner, turns, hp } = battle;
  const versions = [
    await readVersionCards(connection, versionIds[0]),
    await readVersionCards(connection, versionIds[1]),
  ] as const;
  return {
    arena: addressesOf(connection, "pepemon").arena,
    battleId: id,
    versions,
    designs: await readDesignsOfVersions(connection, versions),
    record: { players, winner: winner ?? 0, turns, hp },
  };
}

/** Plays a battle with the engine and compares it with the record. A `seed` of null stands for a battle that was never fought. */
export function replayFacts(
  { arena, battleId, versions, designs, record }: BattleFacts,
  origin: Origin,
  seed: string | null,
): { replay: BattleReplay; differences: Difference[] } {
  const decks = [designsOfVersion(versions[0], designs), designsOfVersion(versions[1], designs)] as const;
  const words = seed === null ? null : openStream("battle", { ...origin, contract: arena, id: battleId, seed });
  const trace = words && playBattle([fighterOf(decks[0]), fighterOf(decks[1])], words);

  const replayed: BattleFacts["record"] = {
    players: [versions[0].owner, versions[1].owner],
    winner: trace?.winner ?? 0,
    turns: trace?.turns.length ?? 0,
    hp: trace?.hp ?? [0, 0],
  };
  return {
    replay: { decks, trace },
    differences: [...compareFields(`battle ${battleId}`, record, replayed), ...versions.flatMap(pileDifferences)],
  };
}

/** A replay beside the arena's record, and where they differ. */
export interface ReplayedBattle extends BattleReplay {
  /** The arena's record, which is what counts. */
  battle: BattleRecord;
  /** Where the replay disagrees with that record. Show them if there are any. */
  differences: Difference[];
}

/** Replays a settled battle from the seed that the contracts kept. `verifyBattle` checks that seed too. */
export async function replayBattle(connection: Connection, battleId: number): Promise<ReplayedBattle> {
  connection = forGame(connection, "pepemon");
  const battle = await readBattle(connection, battleId);
  requireSettled(battle);
  const facts = await readBattleFacts(connection, battle);
  const seed = battle.status === "fought" ? await entropyContract(connection).keptSeed(battle.ticket) : null;
  const { replay, differences } = replayFacts(facts, connection.deployment, seed);
  return { battle, ...replay, differences };
}

/** A battle as it will be fought, from the moment that its seed exists. Null before that, or if the seed is lost. */
export async function previewBattle(connection: Connection, battle: BattleRecord) {
  const seed = await peekSeed(forGame(connection, "pepemon"), battle.ticket);
  if (seed === null) return null;
  const facts = await readBattleFacts(connection, battle);
  return { versions: facts.versions, replay: replayFacts(facts, connection.deployment, seed).replay };
}
