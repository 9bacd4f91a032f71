import type { Interface } from "ethers";
import type { Deployment, ModeName } from "../../../src/core/formats";
import type { Connection } from "../../../src/core/sdk";

/** A contract, by its place in the deployment record. */
export type ContractName =
  | "entropy.address"
  | "accounts.names"
  | `sources.${ModeName}`
  | { [Id in ModeName]: `${Id}.${keyof NonNullable<Deployment[Id]> & string}` }[ModeName];

/** A contract's events: all, or those with one of these first topics. */
export type Events = ContractName | { contract: ContractName; topics: readonly string[] };

/** Selects some of a contract's events. Use it when the others are frequent and do not affect the read. */
export function eventsNamed(contract: ContractName, abi: Interface, ...names: string[]): Events {
  const topics = names.map((name) => abi.getEvent(name)?.topicHash);
  if (topics.includes(undefined)) throw new Error(`${contract} lacks one of the events ${names.join(", ")}`);
  return { contract, topics: topics as string[] };
}

/** A cached read of the chain, with the events and times that make it stale. If it names none, it is made only once. */
export interface Read<T> {
  /** The cache key, in plain JSON. Screens that use the same key share the result. */
  key: readonly unknown[];
  /** `cached` makes another read, or returns its cached result. */
  read(chain: Connection, cached: <U>(part: Read<U>) => Promise<U>): Promise<T>;
  follows?: readonly Events[];
  /** Follows only those events of these contracts that have the account as a topic, such as its token transfers. */
  followsOwn?: { account: string; contracts: readonly ContractName[] };
  /** More events to follow, depending on the current result. */
  alsoFollows?(value: T): readonly Events[];
  /** The chain time from which the result can change without an event. Return `ANY_TIME` if it always can. */
  staleAt?(value: T): number | undefined;
  /** Whether the result can no longer change, as when a game has ended. A final result is never refreshed. */
  isFinal?(value: T): boolean;
}

export const ANY_TIME = 0;

/** Infers a read's result type. */
export const defineRead = <T>(read: Read<T>) => read;
