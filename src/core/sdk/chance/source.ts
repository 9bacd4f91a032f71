import type { ChanceKind, ChanceSettings, SeedEvidence } from "../../formats";
import type { Header } from "../blocks";
import type { Connection } from "../connection";
import type { Call } from "../sending";

type Evidence<Kind> = Extract<SeedEvidence, { source: Kind }>;
type Settings<Kind> = Extract<ChanceSettings, { kind: Kind }>;

/** What the relays say of one ticket. */
export interface Fetched {
  /** The call that brings its seed on chain. Null if no relay gave a valid one. */
  submission: Call | null;
  /** The seed that this call would store. */
  seed?: string;
  /** Whether every relay shows that the seed does not exist yet, as opposed to one being down or wrong. */
  isUnsigned: boolean;
  /** One sentence for each relay that failed. */
  problems: string[];
}

/** A contract to create. */
export interface Creation {
  contract: string;
  args: unknown[];
}

/**
 * The off-chain adapter for one source of chance. On chain, each source is an `IEntropy`, through which games commit to
 * a ticket and read its status.
 */
export interface ChanceSource<Kind extends ChanceKind = ChanceKind> {
  /** Such as "block hashes". */
  title: string;
  /** What a ticket is the number of, such as "block". */
  ticketNoun: string;

  /** The contract that games commit through. */
  creation(settings: Settings<Kind>): Creation;
  /** Why it must not be deployed on a chain, if there is a reason. */
  whyNotOn?(chainId: number): string | undefined;
  /** Sentences on why a deployed one, whose code is known, cannot be relied on. */
  findProblems(connection: Connection): Promise<string[]>;
  /** `terms` ends the sentence "Chance comes from", and `power` says who could bias the seed. */
  describe(connection: Connection): Promise<{ terms: string; power: string }>;

  /**
   * For how many blocks a seed can be read. It is set only where a ticket is a block number, whose hash is lost after
   * that. With other sources a late seed can still be stored, so its presence does not show that a release was wrong.
   */
  blockLife?: {
    /** The life that every chain guarantees. */
    shortest: number;
    /** The longest life that any chain gives. */
    longest: number;
    /** Reads the life on this chain. */
    read(connection: Connection, ticket: number): Promise<number>;
  };
  /** About when a ticket that has no kept seed expires, as a Unix time. Null if it can wait for ever. */
  readExpiry(connection: Connection, ticket: number): Promise<number | null>;
  /** Whether the chain can no longer undo a ticket's commitment or its seed. */
  isFinal(connection: Connection, ticket: number, finalized: Header): Promise<boolean>;

  /** Set where someone must fetch each seed and bring it on chain. */
  relays?: {
    /** The Unix time from which the relays can have a ticket's seed. */
    readDueTime(connection: Connection, ticket: number): Promise<number>;
    fetch(connection: Connection, ticket: number): Promise<Fetched>;
  };

  /** What verdicts call its contract. */
  contractName: string;
  /** Whether the record's address answers as this source does. */
  isDeployed(connection: Connection): Promise<boolean>;
  /** Collects a seed's evidence from its origin. `chain` is pinned to the block at which the game was read. */
  collect(connection: Connection, chain: Connection, ticket: number, kept: string): Promise<Evidence<Kind>>;
  /** The seed that evidence gives, and whether its own proof holds. It reads nothing. */
  verify(evidence: Evidence<Kind>): { seed: string; isValid: boolean };
  /** Warnings about this evidence, to be shown with the verdict. */
  warnOfEvidence?(evidence: Evidence<Kind>): string[];
}
