import { atBlock, type Connection, explainError, pause, readHeader } from "../../../core/sdk";
import { type DrawRecord, readDraws, readLottery } from "./draws";

/** How `watchDraws` follows the lottery. */
export interface WatchOptions {
  /** The id of the first draw to yield. The default is the first that has not ended yet. */
  from?: number;
  /** How many confirmations a draw's end needs. Raise it so that a reorg cannot undo a draw that was yielded. */
  confirmations?: number;
  /** The pause between polls. The default is 12 s. */
  pollingMs?: number;
  /** Ends the loop. */
  signal?: AbortSignal;
  /** Called when a poll fails, which is then retried. Without this callback, a failure ends the loop. */
  onError?(error: Error): void;
}

/**
 * Yields each draw once, in order, when it is settled or void. It reads no logs, so an outage makes it miss none.
 * @example
 * for await (const { id, shares } of watchDraws(connection, { confirmations: 3 })) console.log(id, shares);
 */
export async function* watchDraws(
  connection: Connection,
  { from, confirmations = 1, pollingMs = 12_000, signal, onError }: WatchOptions = {},
): AsyncGenerator<DrawRecord, void> {
  let given = from === undefined ? undefined : Math.max(0, from - 1);

  async function look(): Promise<DrawRecord[]> {
    const chain = atBlock(connection, Math.max(0, (await readHeader(connection, "latest")).number + 1 - confirmations));
    const { drawCount, pending } = await readLottery(chain);
    const ended = drawCount - (pending === null ? 0 : 1);
    given ??= ended;
    const draws = ended > given ? await readDraws(chain, { offset: given, limit: ended - given }) : [];
    given += draws.length;
    return draws;
  }
  function report(error: unknown): DrawRecord[] {
    if (onError === undefined) throw explainError(error);
    onError(explainError(error));
    return [];
  }

  while (!signal?.aborted) {
    yield* await look().catch(report);
    await pause(pollingMs, signal).catch(() => undefined);
  }
}
