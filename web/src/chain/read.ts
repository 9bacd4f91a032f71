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

/** For a contract whose other events are frequent, and change nothing in an answer. */
export function eventsNamed(contract: ContractName, abi: Interface, ...names: string[]): Events {
  const topics = names.map((name) => abi.getEvent(name)?.topicHash);
  if (topics.includes(undefined)) throw new Error(`${contract} lacks one of the events ${names.join(", ")}`);
  return { contract, topics: topics as string[] };
}

/** One question to the chain, and what can change its answer. With none of that, it is asked once. */
export interface Read<T> {
  /** Plain JSON. Screens that use the same key share the answer. */
  key: readonly unknown[];
  /** `cached` asks another question, or takes its answer if that is known. */
  read(chain: Connection, cached: <U>(part: Read<U>) => Promise<U>): Promise<T>;
  follows?: readonly Events[];
  /** Those events of these contracts that name the account, such as a token's transfers. */
  followsOwn?: { account: string; contracts: readonly ContractName[] };
  /** These too, for as long as this is the answer. */
  alsoFollows?(value: T): readonly Events[];
  /** The chain's time from which the answer can change with no event. `DRIFTING` is "at any time". */
  staleAt?(value: T): number | undefined;
  /** For a game that is waited for: it has ended, and nothing is followed any more. */
  isFinal?(value: T): boolean;
}

export const DRIFTING = 0;

/** Gives `read` the type of its answer. */
export const defineRead = <T>(read: Read<T>) => read;
