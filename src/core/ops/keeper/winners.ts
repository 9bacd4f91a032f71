import { atBlock, type Connection, explainError, type Header, readFinalized, readHeader } from "../../sdk";
import { modesIn } from "../modes";
import type { Pass, ResultReader } from "./jobs";
import { type KeeperOptions, loggerOf } from "./options";
import { type KeeperState, type Mark, type News, type Progress, stateInMemory } from "./state";

/** A free RPC keeps a block's state only briefly, so a long backlog is read in parts. */
const RESULTS_PER_READ = 20;
/** How deep a block must be on a node that cannot say what is final. Both are about what Ethereum's finality takes. */
const DEEP_ENOUGH = { blocks: 64, seconds: 768 };

interface Source {
  key: string;
  connection: Connection;
  reader: ResultReader;
  log: Pass["log"];
}

/** Finds up to `most` games that had ended by a block and that `mark` does not cover, and returns the advanced mark. */
async function readEnded({ connection, reader }: Source, { number }: Header, mark: Mark, most: number) {
  const chain = atBlock(connection, number);
  const count = await reader.readCount(chain);
  const newer = Array.from({ length: Math.max(0, count - mark.count) }, (_, i) => mark.count + 1 + i);
  const open = [...mark.open, ...newer];
  const existing = open.filter((id) => id <= count);
  const ended = new Set(existing.length === 0 ? [] : (await reader.readEnded(chain, existing)).slice(0, most));
  return { chain, ended, mark: { count: Math.max(count, mark.count), open: open.filter((id) => !ended.has(id)) } };
}

async function readNews(source: Source, block: Header, since: Mark): Promise<News | undefined> {
  const { chain, ended, mark } = await readEnded(source, block, since, RESULTS_PER_READ);
  const winners = [];
  for (const id of ended) winners.push(...(await source.reader.readWinners(chain, id)));
  return ended.size === 0 ? undefined : { mark, winners };
}

/** Reads the head when it is first needed, and gives that same block from then on. */
function lazyHead(connection: Connection): () => Promise<Header> {
  let head: Promise<Header> | undefined;
  return () => (head ??= readHeader(connection, "latest"));
}

/**
 * Logs each result of a chain's games once, when the chain can no longer undo it. Few RPCs keep the state of the finalized
 * block, so a result is usually read at the head, and held until that very block is final.
 */
export class Announcer {
  private readonly sources: Source[];
  /** Whether a game may have ended since the last search. */
  private isStale = true;
  /**
   * Set once the RPC fails to read the finalized state. Such a failure takes many retries, so it is tried once a
   * search.
   */
  private lacksFinalState = false;
  private running?: Promise<void>;

  constructor(
    private readonly connections: Connection[],
    options: KeeperOptions,
    private readonly state: KeeperState = stateInMemory(),
  ) {
    this.sources = (options.announcesWinners ? connections : []).flatMap((connection) => {
      const { deployment } = connection;
      const log = loggerOf(connection, options);
      return modesIn(deployment).flatMap(({ name, jobs: { results: reader } }) =>
        reader ? [{ key: `${deployment.chainId} ${deployment.entropy.address} ${name}`, connection, reader, log }] : [],
      );
    });
  }

  noteChange(): void {
    this.isStale = true;
  }

  /**
   * Announces new results. It makes no request unless a change was noted or a result is unconfirmed, and never rejects.
   */
  announce(): Promise<void> {
    return (this.running ??= this.followAll().finally(() => (this.running = undefined)));
  }

  /**
   * On a first run, marks the games that have already ended as announced. Call this before the keeper ends any game
   * itself. If it fails, `announce` tries again and reports why.
   */
  async begin(): Promise<void> {
    const readHead = lazyHead(this.connections[0]);
    await Promise.allSettled(this.sources.map((source) => this.progressOf(source, readHead)));
    await this.state.save();
  }

  private async progressOf(source: Source, readHead: () => Promise<Header>): Promise<Progress> {
    const readPast = async () => readEnded(source, await readHead(), { count: 0, open: [] }, Infinity);
    return (this.state.results[source.key] ??= { mark: (await readPast()).mark });
  }

  private async followAll(): Promise<void> {
    const { isStale } = this;
    const sources = this.sources.filter(({ key }) => isStale || this.state.results[key]?.unconfirmed);
    if (sources.length === 0) return;
    [this.isStale, this.lacksFinalState] = [false, false];
    const [final, readHead] = [await readFinalized(this.connections[0]), lazyHead(this.connections[0])];
    for (const source of sources) {
      await this.follow(source, final, readHead).catch((thrown: unknown) =>
        source.log("failed", { part: "winners", reason: explainError(thrown).message }),
      );
    }
    await this.state.save();
  }

  private async follow(source: Source, final: Header | undefined, readHead: () => Promise<Header>): Promise<void> {
    const progress = await this.progressOf(source, readHead);
    const { unconfirmed } = progress;
    if (unconfirmed !== undefined) {
      const { block } = unconfirmed;
      if (final ? final.number < block.number : !isDeepEnough(block, await readHead())) return;
      const isOnChain = (await readHeader(source.connection, block.number)).hash === block.hash;
      progress.unconfirmed = undefined;
      if (isOnChain) await this.publish(source, progress, unconfirmed);
    }
    for (;;) {
      const news = await readNews(source, await readHead(), progress.mark);
      if (news === undefined) return;
      const confirmed =
        final === undefined || this.lacksFinalState
          ? undefined
          : await readNews(source, final, progress.mark).catch(() => void (this.lacksFinalState = true));
      if (confirmed === undefined) return void (progress.unconfirmed = { ...news, block: await readHead() });
      await this.publish(source, progress, confirmed);
    }
  }

  /** The webhook puts the winners into the state as it hears them, so they are saved together with the mark. */
  private publish({ log }: Source, progress: Progress, { mark, winners }: News): Promise<void> {
    progress.mark = mark;
    for (const { key, text } of winners) log("winner", { game: key, text });
    return this.state.save();
  }
}

const isDeepEnough = (block: Header, head: Header) =>
  head.number - block.number >= DEEP_ENOUGH.blocks && head.timestamp - block.timestamp >= DEEP_ENOUGH.seconds;
