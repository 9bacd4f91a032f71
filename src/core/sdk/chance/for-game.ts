import { type Deployment, GAME_NAMES, gamesIn, type ModeName, sourceOf } from "../../formats";
import type { Connection } from "../connection";

type ByGame<Value> = Partial<Record<ModeName, Value>>;

// Answers are cached by connection and by record, so each view is made once.
const records = new WeakMap<Deployment, ByGame<Deployment>>();
const connections = new WeakMap<Connection, ByGame<Connection>>();

function remembered<Key extends object>(
  cache: WeakMap<Key, ByGame<Key>>,
  key: Key,
  game: ModeName,
  make: () => Key,
): Key {
  const views = cache.get(key) ?? {};
  cache.set(key, views);
  return (views[game] ??= make());
}

/**
 * The same connection, but with one game's source of chance. Each game may have its own, so pass this to functions that
 * take a bare ticket, such as `waitForSeed`. Functions that take a game's id do this themselves.
 * @example
 * await waitForSeed(forGame(connection, "pepemon"), battle.ticket);
 */
export function forGame(connection: Connection, game: ModeName): Connection {
  const record = connection.deployment;
  const entropy = sourceOf(record, game);
  if (entropy === record.entropy) return connection;
  const deployment = remembered(records, record, game, () => {
    const sources = Object.fromEntries(GAME_NAMES.map((other) => [other, sourceOf(record, other)]));
    return { ...record, entropy, sources };
  });
  return remembered(connections, connection, game, () => ({ ...connection, deployment }));
}

/** One connection for each of a deployment's sources of chance. */
export function forEachSource(connection: Connection): Connection[] {
  return [...new Set(gamesIn(connection.deployment).map((game) => forGame(connection, game)))];
}
